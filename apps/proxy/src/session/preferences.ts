import { isObject } from '@mcp-inspector/json';
import { StateFile, statePath } from '@mcp-inspector/state';
import { type ClientSettings, invalidSetting } from '@mcp-inspector/target';

const SAVE_DELAY_MS = 300;

interface Stored {
  settings?: ClientSettings;
  drafts?: Record<string, unknown>;
}

function faultOf({ settings = {}, drafts = {} }: Stored): string | undefined {
  const invalid = !isObject(drafts) ? 'drafts' : isObject(settings) ? invalidSetting(settings) : 'settings';
  return invalid && `"${invalid}" is not valid`;
}

/** What the user typed and chose for one server. Only changes are written, so two inspectors keep each other's. */
export class Preferences {
  /** Why they are not being saved. */
  problem: string | undefined;
  settings: ClientSettings = {};
  readonly drafts = new Map<string, unknown>();
  private readonly file: StateFile<Stored>;
  private readonly changedDrafts = new Set<string>();
  private settingsChanged = false;
  private timer: NodeJS.Timeout | undefined;
  private saving = Promise.resolve();

  constructor(
    serverKey: string,
    private readonly onProblem: () => void,
  ) {
    this.file = new StateFile(statePath('drafts', `${serverKey}.json`), {}, faultOf);
    try {
      const { settings = {}, drafts = {} } = this.file.read();
      this.settings = settings;
      for (const [key, draft] of Object.entries(drafts)) this.drafts.set(key, draft);
    } catch (error) {
      this.report(error);
    }
  }

  /** An undefined draft removes the key. */
  setDraft(key: string, draft: unknown): void {
    if (draft === undefined) this.drafts.delete(key);
    else this.drafts.set(key, draft);
    this.changedDrafts.add(key);
    this.saveSoon();
  }

  setSettings(settings: ClientSettings): void {
    this.settings = settings;
    this.settingsChanged = true;
    this.saveSoon();
  }

  save(): Promise<void> {
    if (this.timer) this.saving = this.saving.then(() => this.write());
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.saving;
  }

  private saveSoon(): void {
    this.timer ??= setTimeout(() => void this.save(), SAVE_DELAY_MS);
  }

  private async write(): Promise<void> {
    // What is typed during the write counts for the next one.
    const [keys, settingsChanged] = [[...this.changedDrafts], this.settingsChanged];
    this.changedDrafts.clear();
    this.settingsChanged = false;
    try {
      await this.file.update((stored) => {
        const changed = keys.map((key) => [key, this.drafts.get(key)]);
        const settings = settingsChanged ? this.settings : stored.settings;
        return { ...stored, settings, drafts: { ...stored.drafts, ...Object.fromEntries(changed) } };
      });
      this.problem = undefined;
    } catch (error) {
      for (const key of keys) this.changedDrafts.add(key);
      this.settingsChanged ||= settingsChanged;
      this.report(error);
    }
  }

  private report(error: unknown): void {
    this.problem = `Drafts and settings last only until the inspector quits. ${(error as Error).message}`;
    this.onProblem();
  }
}
