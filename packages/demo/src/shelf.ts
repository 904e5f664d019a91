export interface Plant {
  id: string;
  name: string;
  light: 'shade' | 'bright' | 'sun';
  waterEveryDays: number;
  daysSinceWatered: number;
  care: string;
}

/** The demo's data lives in memory, so a restart puts it back. */
export function newShelf(): Map<string, Plant> {
  const plants: Plant[] = [
    {
      id: 'basil',
      name: 'Sweet basil',
      light: 'sun',
      waterEveryDays: 2,
      daysSinceWatered: 3,
      care: 'Pinch off the flowers, and it keeps making leaves.',
    },
    {
      id: 'fern',
      name: 'Boston fern',
      light: 'shade',
      waterEveryDays: 4,
      daysSinceWatered: 1,
      care: 'Brown tips mean dry air. Keep it away from the radiator.',
    },
    {
      id: 'monstera',
      name: 'Monstera',
      light: 'bright',
      waterEveryDays: 8,
      daysSinceWatered: 9,
      care: 'Let the top of the soil dry, and give it something to climb.',
    },
    {
      id: 'aloe',
      name: 'Aloe vera',
      light: 'sun',
      waterEveryDays: 21,
      daysSinceWatered: 6,
      care: 'When in doubt, wait another week.',
    },
  ];
  return new Map(plants.map((plant) => [plant.id, plant]));
}

const DAYS = new Intl.RelativeTimeFormat('en');

export const isThirsty = ({ daysSinceWatered, waterEveryDays }: Plant): boolean => daysSinceWatered >= waterEveryDays;

export function careSheet(plant: Plant): string {
  return `# ${plant.name}\n\n- **Light:** ${plant.light}\n- **Water:** every ${plant.waterEveryDays} days, last ${DAYS.format(-plant.daysSinceWatered, 'day')}\n\n${plant.care}\n`;
}
