import { stringify } from '@mcp-inspector/json';
import { type Field, isBlank, isNull, shorten } from '@mcp-inspector/schema';

/** What an empty control stands for, so that absent, null and empty never look alike. */
export function placeholderOf({ node, slot, role }: Field): string {
  if (isNull(node)) return 'null';
  if (!isBlank(node)) return node.kind === 'string' ? '"" (empty)' : '';
  if (role === 'item' || role === 'entry') return '';
  const preset = slot.keyword('default');
  return preset === undefined ? 'absent' : `absent (default: ${shorten(stringify(preset))})`;
}

/** The text that a box shows for the field. */
export const textOf = ({ node }: Field): string => ('text' in node && !isNull(node) ? node.text : '');
