import { REVISIONS } from '@mcp-inspector/target';
import { expect, test } from 'vitest';
import { FAMILIES } from './rules/index.ts';

const INTRODUCTION = `# Rules

What [Check](check.md) looks for. This page is generated from \`packages/rules/src/rules\`: after changing a rule, run
\`npx vitest run packages/rules/src/docs.test.ts --update\`.

The severity is the worst that a rule reports. It reports less where the revision in use only recommends something, or
where a host's limit is unconfirmed. The sources here are those of the latest revision that has the rule; a finding
links to the revision in use.`;

const ONLY_BEFORE_2026 = ['ping', 'protocol-version', 'session-id'];

/** Keeps `_meta`, `*` and `<name>` from being read as Markdown or HTML. */
const plain = (text) => text.replace(/[_*<[$]/g, '\\$&');

function section({ id, why, fix, source }) {
  const { title, url } = source(REVISIONS.at(ONLY_BEFORE_2026.includes(id) ? -2 : -1));
  return `### ${id}\n\n${plain(why)}\n\n**Fix:** ${plain(fix)}\n\nSource: ${url ? `[${plain(title)}](${url})` : title}`;
}

/** Padded as the formatter pads it. */
function table(heading, ...body) {
  const widths = heading.map((_, column) => Math.max(...[heading, ...body].map((row) => row[column].length)));
  const rows = [heading, widths.map((width) => '-'.repeat(width)), ...body];
  return rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}

function chapter([family, rules]) {
  const rows = rules.map(({ id, severity, summary }) => [`[${id}](#${id})`, severity, summary]);
  const heading = `## ${family[0].toUpperCase()}${family.slice(1)}`;
  return [heading, table(['Rule', 'Severity', 'Finds'], ...rows), ...rules.map(section)].join('\n\n');
}

test('docs/rules.md is up to date', async () => {
  const page = [INTRODUCTION, ...Object.entries(FAMILIES).map(chapter)].join('\n\n');
  await expect(`${page}\n`).toMatchFileSnapshot('../../../docs/rules.md');
});
