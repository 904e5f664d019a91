import type { ModelsState } from '@mcp-inspector/api';
import {
  type Access,
  accessFromEnvironment,
  checkAccess,
  isUsable,
  listModels,
  ModelClient,
  PROVIDER_NAMES,
  PROVIDERS,
  type ProviderName,
  splitModelName,
} from '@mcp-inspector/chat';
import { maskUrl, UsageError } from '@mcp-inspector/target';
import type { Session } from '../session/session.ts';

const MODEL_DRAFT = 'chat model';

/** The providers that this run of the inspector can reach, and the model that the user chose. */
export class Models {
  private readonly typed = new Map<ProviderName, Access>();

  constructor(private chosen: string | undefined) {}

  stateFor(session: Session): ModelsState {
    const providers = PROVIDER_NAMES.map((provider) => {
      const access = this.accessTo(provider);
      const origin = access.key === accessFromEnvironment(provider).key ? ('environment' as const) : ('page' as const);
      const { keyVariable } = PROVIDERS[provider];
      const keyFrom = access.key === undefined ? undefined : origin;
      return { provider, url: maskUrl(access.url), keyFrom, keyVariable, isUsable: isUsable(access) };
    });
    return { model: this.nameFor(session), providers };
  }

  setAccess(provider: ProviderName, typedUrl: string, typedKey: string): void {
    const known = [this.accessTo(provider), accessFromEnvironment(provider)];
    const wanted = typedUrl.trim() || accessFromEnvironment(provider).url;
    const same = known.find(({ url }) => maskUrl(url) === wanted);
    const access = { provider, url: same?.url ?? wanted, key: typedKey.trim() || same?.key };
    checkAccess(access);
    this.typed.set(provider, access);
  }

  list(provider: ProviderName): Promise<string[]> {
    return listModels(this.accessTo(provider));
  }

  choose(session: Session, name: string): void {
    splitModelName(name);
    this.chosen = name;
    session.preferences.setDraft(MODEL_DRAFT, name);
  }

  clientFor(session: Session): ModelClient {
    const name = this.nameFor(session);
    if (name === undefined) throw new UsageError('No model is set. Choose one in the Chat tab, or start with --model.');
    const [provider, model] = splitModelName(name);
    return new ModelClient(this.accessTo(provider), model, session.log);
  }

  private nameFor({ preferences }: Session): string | undefined {
    const remembered = preferences.drafts.get(MODEL_DRAFT);
    return this.chosen ?? (typeof remembered === 'string' ? remembered : undefined);
  }

  private accessTo(provider: ProviderName): Access {
    if (!PROVIDER_NAMES.includes(provider)) throw new UsageError('There is no such provider.');
    return this.typed.get(provider) ?? accessFromEnvironment(provider);
  }
}
