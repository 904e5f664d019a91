import type { FlowStep } from '@mcp-inspector/oauth/flow';
import type { InSession, Method } from './protocol.ts';

export interface OpenSignIn {
  /** The authorization URL. */
  url: string;
  scope?: string;
  /** The user is signed in already, and the server wants more scopes. */
  stepUp: boolean;
}

/** A login without its secrets. */
export interface LoginSummary {
  issuer: string;
  resource: string;
  clientId: string;
  scope?: string;
  expiresAt?: number;
  isRenewable: boolean;
  /** JSON text, if the token is a JWT. */
  claims?: string;
}

/** As typed. An empty field is not set, and a secret that is still its mask stays as it was. */
export interface SignInSettings {
  grant: string;
  clientId: string;
  clientSecret: string;
  privateKey: string;
  clientMetadataUrl: string;
  scopes: string;
  callbackUrl: string;
  caFile: string;
}

export interface SignInState {
  /** The latest sign-in. */
  steps: FlowStep[];
  login?: LoginSummary;
  /** Why the stored logins can't be read. */
  problem?: string;
  /** The redirect URL, unless the settings name another. */
  defaultCallbackUrl: string;
}

export interface SignInApi {
  queries: {
    /** The sign-in that waits for the user. */
    'signIn/prompt': Method<InSession, OpenSignIn | undefined>;
    'signIn/state': Method<InSession, SignInState | undefined>;
  };
  commands: {
    'signIn/decline': Method<InSession>;
    /** Forgets the login, and connects again. */
    'signIn/signOut': Method<InSession>;
    /** Connects again with these. */
    'signIn/configure': Method<InSession & { settings: SignInSettings }>;
  };
}
