import { expect, test } from 'vitest';
import { nearest } from './index.ts';

test.each([
  ['ehco', 'echo'],
  ['getWeather', 'get_weather'],
  ['weather', 'get_weather'],
  ['list-file', 'list_files'],
  ['deploy', undefined],
  ['x', undefined],
  ['', undefined],
])('%j is taken for %j', (word, expected) => {
  expect(nearest(word, ['echo', 'a', 'get_weather', 'get_weather_alerts', 'list_files'])).toBe(expected);
});
