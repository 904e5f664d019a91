import type { ServerList } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { Notice } from '../ui/notice.tsx';
import { ProblemList } from './problem-list.tsx';
import { Section } from './section.tsx';
import { ServerRow } from './server-row.tsx';

interface ServerListsProps {
  list: ServerList;
  asHost: boolean;
  onChange(): void;
}

export function ServerLists({ list: { configs, recent, problems }, asHost, onChange }: ServerListsProps): ReactElement {
  return (
    <>
      {problems.map((problem) => (
        <Notice key={problem} tone="error">
          {problem}
        </Notice>
      ))}
      {configs.map(({ title, file, place, scope, servers, problems, editable }) => (
        <Section
          key={`${title} ${file} ${scope} ${servers[0]?.id}`}
          title={title}
          detail={<span title={file}>{[scope, place].filter(Boolean).join(' · ')}</span>}
        >
          <div className="px-4">
            <ProblemList problems={problems} failed />
          </div>
          <ul>
            {servers.map((server) => (
              <ServerRow key={server.id} server={server} asHost={asHost} onRemoved={editable ? onChange : undefined} />
            ))}
          </ul>
        </Section>
      ))}
      {recent.length > 0 && (
        <Section title="Recent">
          <ul>
            {recent.map((server) => (
              <ServerRow key={server.id} server={server} />
            ))}
          </ul>
        </Section>
      )}
      {configs.length === 0 && (
        <p className="max-w-lg p-4 text-muted text-sm">
          Servers that you save will be listed here, with those that Claude Code, Claude Desktop, Cursor, VS Code,
          Cline, Codex, Gemini CLI, Windsurf or Zed has for this folder. There are none now.
        </p>
      )}
    </>
  );
}
