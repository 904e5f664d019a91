import { resolve } from 'node:path';
import type { SuitesApi } from '@mcp-inspector/api';
import type { Handlers } from '../feature.ts';
import type { OpenSuite } from '../session/open-suite.ts';
import { perSession } from '../session/session.ts';
import type { Workspace } from '../workspace.ts';

interface Opening {
  done: Promise<OpenSuite>;
  suite?: OpenSuite;
}

const openingsOf = perSession(() => new Map<string, Opening>());

export function suites(workspace: Workspace): Handlers<SuitesApi> {
  function open({ session: id, path }: { session: string; path: string }): Opening {
    const [session, file] = [workspace.session(id), resolve(path)];
    const openings = openingsOf(session);
    const opening: Opening = openings.get(file) ?? {
      done: import('../session/open-suite.ts').then(({ OpenSuite }) => {
        opening.suite = new OpenSuite(session, file);
        session.changed();
        return opening.suite;
      }),
    };
    openings.set(file, opening);
    return opening;
  }

  return {
    queries: {
      'suite/state': (params) => open(params).suite?.state(params.id),
      'suite/rows': (params) => open(params).suite?.rows(params.from, params.limit) ?? [],
      // Every result asks this, so it opens no suite.
      'suite/has': ({ session, path, run }) =>
        openingsOf(workspace.session(session)).get(resolve(path))?.suite?.has(run) ?? false,
    },
    commands: {
      'suite/save': async (params) => (await open(params).done).save(params.run),
      'suite/run': async (params) => (await open(params).done).run(workspace.live(params.session), params.id),
      'suite/cancel': async (params) => (await open(params).done).cancel(),
      'suite/detail': async (params) => (await open(params).done).detail(params.id),
      'suite/accept': async (params) => (await open(params).done).accept(params.id),
    },
  };
}
