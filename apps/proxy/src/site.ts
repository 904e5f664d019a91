import type { RequestListener } from 'node:http';
import { STATUS_PATH } from '@mcp-inspector/api';
import express, { type ErrorRequestHandler, type Response } from 'express';
import type { Route } from './feature.ts';
import { checkToken, type Guard, type Refusal } from './guard.ts';

/** Styles may be inline for the editor's sake. Scripts never are, and nothing loads from the network. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "connect-src 'self'",
  'img-src data: blob:',
  'media-src blob:',
  // The sandbox of an MCP App is another local origin.
  'frame-src http://localhost:* http://127.0.0.1:*',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

interface SiteOptions {
  guard: Guard;
  token: string;
  pageFolder: string;
  routes: readonly Route[];
}

const refuse = (response: Response, { status, message }: Refusal): void =>
  void response.status(status).type('text').send(message);

/** Everything that is served over plain HTTP: the page's files, and the few routes beside them. */
export function createSite({ guard, token, pageFolder, routes }: SiteOptions): RequestListener {
  const site = express().disable('x-powered-by');
  site.use((request, response, next) => {
    response.set({
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
      'Cross-Origin-Resource-Policy': 'same-origin',
    });
    const refusal =
      guard.checkPlace(request.headers) ??
      (/^\/api\//i.test(request.path) ? checkToken(request.headers, token) : undefined);
    if (refusal) refuse(response, refusal);
    else next();
  });
  site.all(`/${STATUS_PATH}`, (_, response) => void response.status(204).end());
  for (const { method, path, handle } of routes) site[method](path, handle);
  site.use('/assets', express.static(`${pageFolder}/assets`, { immutable: true, maxAge: '1y' }));
  site.use(express.static(pageFolder));
  const report: ErrorRequestHandler = (error, _request, response, _next) =>
    void response
      .status(error.status ?? 500)
      .type('text')
      .send(error.message);
  return site.use(report);
}
