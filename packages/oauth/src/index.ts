export { Account } from './account.ts';
export type { Interaction, SignInPrompt } from './interaction.ts';
