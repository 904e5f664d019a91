import type { JsonNode } from '@mcp-inspector/json';

/** The resource that holds a tool's MCP App. The flat key is deprecated, and still widely sent. */
export const appUriOf = (tool: JsonNode | undefined): string | undefined =>
  tool?.string('_meta', 'ui', 'resourceUri') ?? tool?.string('_meta', 'ui/resourceUri');

/** A tool that declares no `visibility` is there for both. */
export function isVisibleTo(caller: 'model' | 'app', tool: JsonNode | undefined): boolean {
  const visibility = tool?.get('_meta', 'ui', 'visibility');
  return !visibility || visibility.kind === 'null' || visibility.children.some((each) => each.string() === caller);
}
