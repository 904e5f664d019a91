import type { Finding } from './finding.ts';
import { HOSTS } from './host-limits.ts';

export interface HostVerdict {
  host: string;
  /** `doubtful` rests only on limits that are unconfirmed or past. */
  verdict: 'ok' | 'doubtful' | 'limited';
  findings: Finding[];
}

/** What each host's own limits make of the server. Errors come on top of that, in every host. */
export function hostVerdicts(findings: readonly Finding[]): HostVerdict[] {
  const hosts = new Set([...HOSTS, ...findings.flatMap((finding) => finding.hosts ?? [])]);
  return [...hosts].map((host) => {
    const own = findings.filter((finding) => finding.hosts?.includes(host));
    const verdict = own.some(({ severity }) => severity !== 'info') ? 'limited' : own.length > 0 ? 'doubtful' : 'ok';
    return { host, verdict, findings: own };
  });
}
