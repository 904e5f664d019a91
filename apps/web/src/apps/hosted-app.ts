import type { Commands, InApp } from '@mcp-inspector/api';
import type { JsonNode } from '@mcp-inspector/json';
import type { AppBridge, McpUiHostContext } from '@modelcontextprotocol/ext-apps/app-bridge';
import { ask } from '../proxy/link.ts';
import { isWebUrl } from '../ui/external-link.tsx';
import { createBridge, createFrame } from './bridge.ts';
import { darkScheme, hostContext } from './host-context.ts';
import { describeReport, isBlockedEval } from './reports.ts';
import { SandboxTransport } from './sandbox-transport.ts';

const START_SECONDS = 5;
const TEARDOWN_MS = 1000;
/** For an app that never tells its size. */
const FIRST_HEIGHT = 240;
const PROBLEMS_SHOWN = 5;
const LONGEST_PROBLEM = 500;

/** How the call ended: with a result, or for this reason with none. */
export type Ending = { result: JsonNode } | { reason: string };

export interface AppState {
  height: number;
  failure?: { title: string; text: string };
  /** The first few. The log has all. */
  problems: string[];
  link?: { url: string; settle(opened: boolean): void };
  /** The latest that the app meant for the conversation. */
  message?: string;
}

export const LOADING: AppState = { height: 0, problems: [] };

/** The life of one load of an app, from reading its resource to its teardown. */
export class HostedApp {
  private state = LOADING;
  private running: { bridge: AppBridge; frame: HTMLIFrameElement } | undefined;
  private isInitialized = false;
  private isOver = false;
  private isPhone = false;
  private width = 0;
  private ending: Ending | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: InApp,
    private readonly tool: JsonNode,
    private readonly onChange: (state: AppState) => void,
  ) {}

  /** Loads the app into `container`. Gives the function that ends it. */
  mount(container: HTMLElement): () => void {
    const sizes = new ResizeObserver(() => {
      this.width = container.clientWidth || this.width;
      this.sendContext();
    });
    sizes.observe(container);
    darkScheme.addEventListener('change', this.sendContext);
    this.load(container).catch((error: Error) => this.fail('The app could not be loaded', error.message));
    return () => {
      sizes.disconnect();
      darkScheme.removeEventListener('change', this.sendContext);
      void this.end();
    };
  }

  setPhone(isPhone: boolean): void {
    this.isPhone = isPhone;
    this.sendContext();
  }

  setEnding(ending: Ending | undefined): void {
    if (this.ending) return;
    this.ending = ending;
    this.sendEnding();
  }

  private async load(container: HTMLElement): Promise<void> {
    const [opened, call] = await Promise.all([ask('apps/open', this.app), ask('runs/request', this.app)]);
    if (this.isOver) return;
    for (const warning of opened.warnings) this.warn('app-resource', warning);
    const frame = createFrame(opened);
    const { origin } = new URL(frame.src);
    const bridge = createBridge(this.app, opened, this.context());
    this.running = { bridge, frame };

    bridge.onsandboxready = () => {
      const resource = { html: opened.html, allow: frame.allow };
      void bridge.sendSandboxResourceReady(resource);
      this.expect('The app has not initialised', () =>
        bridge.getAppVersion()
          ? 'It sent ui/initialize, but no ui/notifications/initialized after the reply.'
          : `It sent no valid ui/initialize in ${START_SECONDS} s. With the SDK, call app.connect().`,
      );
    };
    bridge.oninitialized = () => {
      clearTimeout(this.patience);
      this.isInitialized = true;
      this.update({ failure: undefined });
      this.sendContext();
      void bridge.sendToolInput({ arguments: JSON.parse(call.arguments ?? '{}') });
      this.sendEnding();
    };
    bridge.onsizechange = ({ height }) => height && this.update({ height });
    bridge.onopenlink = async ({ url }) => ((await this.offerLink(url)) ? {} : { isError: true });
    bridge.onmessage = async ({ content }) => {
      this.update({
        message: content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`)).join('\n'),
      });
      return {};
    };
    bridge.onerror = ({ message }) => this.warn('app-message', `The app sent a message that hosts ignore: ${message}`);
    await bridge.connect(
      new SandboxTransport(frame, origin, {
        message: (entry) => this.log(entry),
        report: (report) => {
          const [code, text] = [`app-${report.type}`, describeReport(report)];
          if (isBlockedEval(report)) this.log({ kind: 'note', level: 'info', code, text });
          else this.warn(code, text);
        },
        refusal: (method, message) => this.show(`The app's ${method} failed: ${message}`),
      }),
    );
    container.append(frame);
    this.update({ height: FIRST_HEIGHT });
    this.expect(
      "The app's sandbox has not loaded",
      () =>
        `The browser must reach ${origin}. If the inspector runs elsewhere, forward that port too, and reload the app.`,
    );
  }

  private async end(): Promise<void> {
    this.isOver = true;
    clearTimeout(this.patience);
    if (!this.running) return;
    const { bridge, frame } = this.running;
    if (this.isInitialized) {
      // Only `moveBefore` takes a frame out of the view alive. A browser that lacks it gives the app no time to answer.
      frame.hidden = true;
      if (frame.isConnected) document.body.moveBefore?.(frame, null);
      await bridge.teardownResource({}, { timeout: TEARDOWN_MS }).catch(() => {});
    }
    await bridge.close();
    frame.remove();
  }

  private context(): McpUiHostContext {
    return { toolInfo: { tool: JSON.parse(this.tool.text) }, ...hostContext(this.width, this.isPhone) };
  }

  private readonly sendContext = (): void => {
    if (this.isInitialized) this.running?.bridge.setHostContext(this.context());
  };

  private sendEnding(): void {
    const { ending, running } = this;
    if (!ending || !this.isInitialized) return;
    if ('result' in ending) void running?.bridge.sendToolResult(JSON.parse(ending.result.text));
    else void running?.bridge.sendToolCancelled(ending);
  }

  /** Resolves with whether the user opened it. A click inside the app is not enough: they must see where it leads. */
  private async offerLink(url: string): Promise<boolean> {
    if (!isWebUrl(url)) {
      this.warn('app-link', `The app asked to open ${url}. Only http and https links are opened.`);
      return false;
    }
    // Replacing the link on offer would let an app swap it under the pointer.
    if (this.state.link) return false;
    const opened = await new Promise<boolean>((settle) => this.update({ link: { url: new URL(url).href, settle } }));
    this.update({ link: undefined });
    return opened;
  }

  /** Fails, unless the next step of starting comes in time. A late one takes the failure back. */
  private expect(title: string, why: () => string): void {
    clearTimeout(this.patience);
    this.patience = setTimeout(() => this.fail(title, why()), START_SECONDS * 1000);
  }

  private fail(title: string, text: string): void {
    this.log({ kind: 'note', level: 'error', code: 'app-failed', text: `${title}. ${text}` });
    this.update({ failure: { title, text } });
  }

  private warn(code: string, text: string): void {
    this.log({ kind: 'note', level: 'warning', code, text });
    this.show(text);
  }

  private show(text: string): void {
    const { problems } = this.state;
    const problem = text.slice(0, LONGEST_PROBLEM);
    if (problems.length < PROBLEMS_SHOWN && !problems.includes(problem))
      this.update({ problems: [...problems, problem] });
  }

  private log(entry: Commands['apps/log']['params']['entry']): void {
    // It fails only when the inspector or the session is gone, which the page says already.
    ask('apps/log', { ...this.app, entry }).catch(() => {});
  }

  private update(change: Partial<AppState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
