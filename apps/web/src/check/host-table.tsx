import type { CheckState } from '@mcp-inspector/api';
import type { ReactElement } from 'react';
import { useSession } from '../state/session.ts';
import { Badge } from '../ui/badge.tsx';
import { Heading } from '../ui/facts.tsx';
import { plural } from '../ui/format.ts';

const VERDICTS = {
  ok: { tone: 'success', label: 'within limits' },
  doubtful: { tone: 'plain', label: 'may have trouble' },
  limited: { tone: 'warning', label: 'refuses or changes' },
} as const;

interface HostTableProps {
  hosts: CheckState['hosts'];
  selected: string | undefined;
  onSelect(host: string | undefined): void;
}

export function HostTable({ hosts, selected, onSelect }: HostTableProps): ReactElement {
  const { findings, lists } = useSession();
  return (
    <section className="space-y-1.5 border-b p-3 text-sm">
      <Heading>Hosts</Heading>
      <table aria-label="Hosts" className="w-full">
        <tbody>
          {hosts.map(({ host, verdict, count }) => (
            <tr key={host} className="h-6">
              <th scope="row" className="whitespace-nowrap text-left font-normal">
                {host}
              </th>
              <td>
                {verdict === 'ok' && !lists.tools ? (
                  <Badge>no tools listed</Badge>
                ) : (
                  <Badge tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</Badge>
                )}
              </td>
              <td className="whitespace-nowrap text-right">
                {count > 0 && (
                  <button
                    type="button"
                    className="link aria-pressed:font-semibold"
                    aria-pressed={host === selected}
                    onClick={() => onSelect(host === selected ? undefined : host)}
                  >
                    {plural(count, 'finding')}
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-muted text-xs">
        Judged by each host’s known limits, as of 2026. No host is run.
        {findings.error > 0 && ' Errors can break the server in any host.'}
      </p>
    </section>
  );
}
