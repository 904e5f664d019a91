import { formatJson, type JsonNode } from '@mcp-inspector/json';
import { estimateTokenCount } from 'tokenx';

export interface ToolCost {
  name: string;
  /** Estimates: of all, and of the part that is the input schema. */
  tokens: number;
  schemaTokens: number;
}

/** What a tool adds to every prompt. Hosts give a model its name, description and input schema, and not the rest. */
export function toolCost(tool: JsonNode): ToolCost {
  const name = tool.string('name') ?? '';
  const schema = tool.get('inputSchema');
  const schemaTokens = schema ? estimateTokenCount(formatJson(schema.text, 0)) : 0;
  return {
    name,
    tokens: estimateTokenCount(`${name} ${tool.string('description') ?? ''}`) + schemaTokens,
    schemaTokens,
  };
}

export const dearestFirst = (a: ToolCost, b: ToolCost): number => b.tokens - a.tokens;
