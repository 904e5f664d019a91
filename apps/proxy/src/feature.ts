import type { Feature } from '@mcp-inspector/api';
import type { RequestHandler } from 'express';

type Params<Method> = Method extends { params: infer Each } ? Each : never;
type Result<Method> = Method extends { result: infer Each } ? Each : never;

export interface Route {
  method: 'get' | 'post';
  /** A path under `/api/` needs the token. */
  path: string;
  handle: RequestHandler;
}

/** The proxy's side of one part of the API. A query is called again after every change, so it must be cheap. */
export interface Handlers<Api extends Feature> {
  queries: { [Name in keyof Api['queries']]: (params: Params<Api['queries'][Name]>) => Result<Api['queries'][Name]> };
  commands: {
    [Name in keyof Api['commands']]: (
      params: Params<Api['commands'][Name]>,
    ) => Result<Api['commands'][Name]> | Promise<Result<Api['commands'][Name]>>;
  };
  routes?: Route[];
}

export type Handler = (params: never) => unknown;

export interface AllHandlers {
  queries: Map<string, Handler>;
  commands: Map<string, Handler>;
  routes: Route[];
}

export function combine(features: Handlers<Feature>[]): AllHandlers {
  const all = (kind: keyof Feature): Map<string, Handler> =>
    new Map(features.flatMap((feature) => Object.entries<Handler>(feature[kind] as Record<string, Handler>)));
  return { queries: all('queries'), commands: all('commands'), routes: features.flatMap(({ routes }) => routes ?? []) };
}
