import { formatJson, type JsonNode } from '@mcp-inspector/json';
import { estimateTokenCount } from 'tokenx';

export interface ToolCost {
  name: string;
  /** Estimates, of the name with the description, and of the input schema. */
  descriptionTokens: number;
  schemaTokens: number;
}

export const tokensOf = ({ descriptionTokens, schemaTokens }: ToolCost): number => descriptionTokens + schemaTokens;

/** What a tool adds to every prompt. Hosts give a model its name, description and input schema, and not the rest. */
export function toolCost(tool: JsonNode): ToolCost {
  const name = tool.string('name') ?? '';
  const schema = tool.get('inputSchema');
  return {
    name,
    descriptionTokens: estimateTokenCount(`${name} ${tool.string('description') ?? ''}`),
    schemaTokens: schema ? estimateTokenCount(formatJson(schema.text, 0)) : 0,
  };
}
