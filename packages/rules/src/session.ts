import { asObject, asString, type Json } from '@mcp-inspector/json';
import {
  type Direction,
  type Identity,
  identityFrom,
  type Log,
  META,
  type Message,
  opposite,
  type RequestId,
  statusOfReply,
} from '@mcp-inspector/log';
import { isModern, LAST_LEGACY_REVISION, REVISIONS, type Revision, type TransportName } from '@mcp-inspector/target';

export interface CheckOptions {
  /** The ids of rules whose findings are left out. */
  off?: readonly string[];
  /** The secrets that the server was given. */
  secrets?: () => readonly string[];
  /** Nobody waits on this thread, so values of any size are validated. */
  thorough?: boolean;
}

export interface Request {
  seq: number;
  id: RequestId | undefined;
  method: string;
  /** The tool or prompt that it names. */
  name: string | undefined;
  cursor: Json | undefined;
  /** It names a revision without a handshake in its `_meta`. */
  modern: boolean;
  progressToken: Json | undefined;
  /** How many requests with its id were still open when it was sent. */
  earlierOpen: number;
  /** `task` is answered with a task, which may go on reporting progress. */
  state: 'open' | 'answered' | 'task' | 'abandoned';
}

const REMEMBERED_REQUESTS = 5000;

const keyOf = (dir: Direction, id: Json | undefined): string => `${dir}${typeof id === 'object' ? '' : id}`;

/** One run of the server, as it stood at the entry being checked. The log's own state is ahead of that. */
export class Session {
  identity: Identity | undefined;
  revision: Revision = LAST_LEGACY_REVISION;
  /** Old requests have been dropped, so a missing one proves nothing. */
  forgetful = false;
  private readonly requests = new Map<string, Request>();
  private readonly bySeq = new Map<string, Request>();
  private readonly byToken = new Map<string, Request>();
  /** The messages of `initialize` and `server/discover`, until their replies. */
  private readonly handshakes = new WeakMap<Request, Message>();

  constructor(
    readonly log: Log,
    readonly options: CheckOptions,
    readonly transport: TransportName,
    readonly secrets: () => readonly string[],
  ) {}

  get modern(): boolean {
    return isModern(this.revision);
  }

  /** The latest request with this id that went in this direction. */
  request(dir: Direction, id: Json | undefined): Request | undefined {
    return this.requests.get(keyOf(dir, id));
  }

  requestWithToken(dir: Direction, token: Json | undefined): Request | undefined {
    return this.byToken.get(keyOf(dir, token));
  }

  /** The request that a reply answers. Takes in what the reply says of the server, since it is judged by that. */
  answeredBy(seq: number, dir: Direction, reply: Message): Request | undefined {
    const owner = this.log.index.owner.get(seq);
    const latest = this.request(opposite(dir), reply.id);
    // Behind a tap, several clients may use one id, and the log knows whose this reply is.
    const paired = this.bySeq.get(String(owner));
    const request = paired && (!latest || paired.id === latest.id) ? paired : latest;
    if (!request || dir === 'out') return request;
    const handshake = this.handshakes.get(request);
    const identity =
      handshake && identityFrom(seq, { seq: request.seq, dir: 'out', request: handshake, reply, status: 'ok' });
    if (identity) {
      this.identity = identity;
      this.revision = REVISIONS.findLast((known) => known <= (identity.revision ?? this.revision)) ?? REVISIONS[0];
      // Only a revision with a handshake can come out of one, whatever the reply names.
      if (request.method === 'initialize' && this.modern) this.revision = LAST_LEGACY_REVISION;
    } else if (!this.identity && request.modern && 'resultType' in reply.result) {
      this.revision = REVISIONS.at(-1) as Revision;
    }
    return request;
  }

  /** Takes in a message that the rules have seen. */
  follow(seq: number, dir: Direction, message: Message, answered: Request | undefined): void {
    if (message.type === 'request') this.open(seq, dir, message);
    else if (answered) answered.state = statusOfReply(message) === 'task' ? 'task' : 'answered';
    else if (message.method === 'notifications/cancelled') this.abandon(dir, message.params.requestId);
  }

  abandon(dir: Direction, id: Json | undefined): void {
    const request = this.request(dir, id);
    if (request?.state === 'open') request.state = 'abandoned';
  }

  private open(seq: number, dir: Direction, message: Message): void {
    const { id, method = '', params } = message;
    const meta = asObject(params._meta);
    const earlier = this.request(dir, id);
    const request: Request = {
      seq,
      id,
      method,
      name: asString(params.name),
      cursor: params.cursor ?? undefined,
      modern: isModern(asString(meta[META.protocolVersion])),
      progressToken: meta.progressToken,
      earlierOpen: earlier?.state === 'open' ? earlier.earlierOpen + 1 : 0,
      state: 'open',
    };
    if (method === 'initialize' || method === 'server/discover') this.handshakes.set(request, message);
    this.remember(this.requests, keyOf(dir, id), request);
    this.remember(this.bySeq, String(seq), request);
    if (request.progressToken !== undefined) this.remember(this.byToken, keyOf(dir, request.progressToken), request);
  }

  private remember(requests: Map<string, Request>, key: string, request: Request): void {
    requests.delete(key);
    requests.set(key, request);
    if (requests.size <= 2 * REMEMBERED_REQUESTS) return;
    this.forgetful = true;
    for (const old of [...requests.keys()].slice(0, REMEMBERED_REQUESTS)) requests.delete(old);
  }
}
