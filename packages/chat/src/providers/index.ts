import { UsageError } from '@mcp-inspector/target';

export const PROVIDERS = {
  anthropic: {
    keyVariable: 'ANTHROPIC_API_KEY',
    urlVariable: 'ANTHROPIC_BASE_URL',
    url: 'https://api.anthropic.com',
    load: () => import('./anthropic.ts'),
  },
  openai: {
    keyVariable: 'OPENAI_API_KEY',
    urlVariable: 'OPENAI_BASE_URL',
    url: 'https://api.openai.com/v1',
    load: () => import('./openai.ts'),
  },
};

export type ProviderName = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

/** Where a provider is reached, and with what key. */
export interface Access {
  provider: ProviderName;
  url: string;
  key: string | undefined;
}

export function accessFromEnvironment(provider: ProviderName): Access {
  const { keyVariable, urlVariable, url } = PROVIDERS[provider];
  return { provider, url: process.env[urlVariable]?.trim() || url, key: process.env[keyVariable]?.trim() || undefined };
}

/** A server at another address may need no key. */
export const isUsable = ({ provider, url, key }: Access): boolean =>
  key !== undefined || url !== PROVIDERS[provider].url;

export function splitModelName(name: string): [provider: ProviderName, model: string] {
  const [, prefix, model] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
  const provider = PROVIDER_NAMES.find((each) => each === prefix);
  if (provider && model) return [provider, model];
  throw new UsageError(
    `"${name}" is not a model. Write anthropic/NAME, or openai/NAME for OpenAI and for a local server such as Ollama.`,
  );
}
