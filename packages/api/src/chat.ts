import type { Decision, ProviderName, StepRef, ToolUse } from '@mcp-inspector/chat';
import type { Call } from '@mcp-inspector/log';
import type { InSession, Method } from './protocol.ts';

export interface ProviderState {
  provider: ProviderName;
  /** With its credentials masked. */
  url: string;
  /** Where the key is from. The key itself never leaves the proxy. */
  keyFrom?: 'environment' | 'page';
  keyVariable: string;
  isUsable: boolean;
}

export interface ModelsState {
  /** `PROVIDER/NAME`. */
  model?: string;
  providers: ProviderState[];
}

export interface ChatState {
  /** The latest steps. Each one's entry holds the rest. */
  steps: StepRef[];
  /** How many come before them. */
  earlier: number;
  isRunning: boolean;
  /** The reply that is coming in. */
  streamed: string;
  /** The tool use that waits for the user, under a number that no other has. */
  awaiting?: ToolUse & { ticket: number };
  alwaysAllowed: string[];
}

export interface TurnSettings {
  system: string;
  withheldTools: string[];
}

export interface ChatApi {
  queries: {
    'models/state': Method<InSession, ModelsState>;
    'chat/state': Method<InSession & { limit: number }, ChatState>;
  };
  commands: {
    /** Both are kept in memory alone. A key is only ever sent to the address that it was given with. */
    'models/setAccess': Method<{ provider: ProviderName; url: string; key: string }>;
    'models/list': Method<{ provider: ProviderName }, string[]>;
    'models/choose': Method<InSession & { model: string }>;
    /** Resolves once the message is in the log. Without one, the model is asked again. */
    'chat/send': Method<InSession & TurnSettings & { message?: { text: string; attachments: Call[] } }>;
    'chat/decide': Method<InSession & { ticket: number; decision: Decision; always?: boolean }>;
    'chat/askAgainFor': Method<InSession & { tool: string }>;
    'chat/stop': Method<InSession>;
    'chat/reset': Method<InSession>;
    /** Has the model answer an open sampling request. */
    'chat/sample': Method<InSession & { question: number }>;
  };
}
