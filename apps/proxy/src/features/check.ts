import { setImmediate as pause } from 'node:timers/promises';
import type { CheckApi } from '@mcp-inspector/api';
import { groupFindings } from '@mcp-inspector/rules/groups';
import { hostVerdicts } from '@mcp-inspector/rules/verdicts';
import { UsageError } from '@mcp-inspector/target';
import type { Handlers } from '../feature.ts';
import type { Workspace } from '../workspace.ts';

const FINDINGS_AT_FIRST = 5;
const TOOLS_BETWEEN_PAUSES = 100;

export const check = (workspace: Workspace): Handlers<CheckApi> => ({
  queries: {
    'check/state': ({ session, host, unfolded, groups: mostGroups }) => {
      const { checker, off, behind } = workspace.session(session).checking;
      const findings = checker?.findings ?? [];
      const groups = groupFindings(
        host === undefined ? findings : findings.filter(({ hosts }) => hosts?.includes(host)),
      );
      return {
        groups: groups.slice(0, mostGroups).map((group) => ({
          ...group,
          findings: group.findings.slice(0, group.key === unfolded?.key ? unfolded.limit : FINDINGS_AT_FIRST),
          total: group.findings.length,
        })),
        groupCount: groups.length,
        hosts: hostVerdicts(findings).map(({ findings: own, ...verdict }) => ({ ...verdict, count: own.length })),
        off,
        behind,
      };
    },
  },
  commands: {
    'check/rules': async () => {
      const { FAMILIES } = await import('@mcp-inspector/rules');
      return Object.entries(FAMILIES).flatMap(([family, rules]) =>
        rules.map(({ id, summary }) => ({ id, family: family as keyof typeof FAMILIES, summary })),
      );
    },
    'check/setRule': ({ session, rule, off }) => workspace.session(session).checking.setRule(rule, off),
    'check/costs': async ({ session }) => {
      const { dearestFirst, toolCost } = await import('@mcp-inspector/rules/cost');
      const costs = [];
      for (const tool of workspace.session(session).log.listed('tools')) {
        if (costs.push(toolCost(tool)) % TOOLS_BETWEEN_PAUSES === 0) await pause();
      }
      return costs.sort(dearestFirst);
    },
    'check/probe': async ({ session }) => {
      const { live } = workspace.session(session);
      if (!live) throw new UsageError('Only a live connection can be probed.');
      await (await import('@mcp-inspector/rules/probing')).sendProbes(await live.client());
    },
  },
});
