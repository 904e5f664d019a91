import { asObject } from '@mcp-inspector/json';
import { META } from '@mcp-inspector/log';
import type { Rule } from '../../rule.ts';
import { SPEC } from '../../sources.ts';

export const unrequestedLog: Rule = {
  id: 'unrequested-log',
  severity: 'error',
  summary: 'A log message from a server of 2026-07-28 that no request asked for.',
  why: 'From 2026-07-28 a server must send log messages only for a request that names a log level in its _meta.',
  fix: `Send notifications/message only when the request has _meta["${META.logLevel}"], or log to stderr.`,
  source: SPEC.logging,
  create(report, session) {
    let asked = false;
    return {
      message({ dir, method, params }) {
        if (dir === 'out') asked ||= META.logLevel in asObject(params._meta);
        else if (method === 'notifications/message' && session.modern && !asked)
          report({ message: 'The server sent a log message, though no request named a log level.' });
      },
    };
  },
};
