import type { Callbacks } from './callbacks.ts';

export interface SignInPrompt {
  /** The authorization URL, which is always http(s). */
  url: string;
  scope?: string;
  /** The user is signed in already, and the server wants more scopes. */
  stepUp: boolean;
  /** Aborts when the wait is over, for whatever reason. */
  over: AbortSignal;
  /** Gives up, which fails the requests that are waiting. */
  decline(): void;
}

/** How the user gets to the authorization server and back. A script has none, and fails where it would have to wait. */
export interface Interaction {
  /** Sends the user to the URL, or offers to. */
  present(prompt: SignInPrompt): void;
  /** A callback that the caller serves already. Without it, a loopback listener runs for the time of the sign-in. */
  route?: { url: string; callbacks: Callbacks };
}
