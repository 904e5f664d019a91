import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { LogSummary } from '@mcp-inspector/api';
import { isRunning, logFolder, storedLogs } from '@mcp-inspector/log/file';
import { PRIVATE_FOLDER } from '@mcp-inspector/state';
import { idOfLog, WRITER_CHECK_MS, watchPath } from './show-log.ts';
import { summariesOf } from './summary.ts';

const GATHER_MS = 50;

/** The taps in the state folder. The system tells of new ones, and no timer runs unless one is live. */
export class TapList {
  taps: LogSummary[] = [];
  /** The process of each live tap, by the id of its log. */
  private writers = new Map<string, number>();
  private check: NodeJS.Timeout | undefined;
  private scans = Promise.resolve();
  private isScanDue = false;

  constructor(private readonly changed: () => void) {
    const folder = logFolder('tap');
    try {
      mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    } catch {
      // No tap can write there either.
    }
    watchPath(folder, (name) => {
      if (!this.writers.has(idOfLog(join(folder, name ?? '')))) this.scanSoon(GATHER_MS);
    });
    this.scanSoon(0);
  }

  private scanSoon(delayMs: number): void {
    if (this.isScanDue) return;
    this.isScanDue = true;
    setTimeout(() => {
      this.scans = this.scans.then(() => this.scan());
    }, delayMs).unref();
  }

  private async scan(): Promise<void> {
    this.isScanDue = false;
    const logs = await storedLogs('tap');
    this.taps = await summariesOf(logs);
    const live = new Set(this.taps.filter(({ isLive }) => isLive).map(({ id }) => id));
    this.writers = new Map(
      logs.flatMap(({ path, writer }) => (writer && live.has(idOfLog(path)) ? [[idOfLog(path), writer]] : [])),
    );
    clearInterval(this.check);
    if (this.writers.size > 0) {
      const check = (): unknown => [...this.writers.values()].every(isRunning) || this.scanSoon(0);
      this.check = setInterval(check, WRITER_CHECK_MS).unref();
    }
    this.changed();
  }
}
