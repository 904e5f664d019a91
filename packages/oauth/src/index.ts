export { Account } from './account.ts';
export { claimsOf } from './claims.ts';
export type { SignInPrompt } from './interaction.ts';
export { isRenewable, type Login } from './logins.ts';
