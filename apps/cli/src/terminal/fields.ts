import { asArray, asObject, asString, type Json, type JsonNode, type JsonObject } from '@mcp-inspector/json';
import { askLine } from './prompt.ts';
import { oneLine, paint, printError, warn } from './style.ts';

/** Asks for each field of a server's form in turn. Undefined if the user ends the input. */
export async function askFields(schemaNode: JsonNode | undefined, signal: AbortSignal): Promise<Json | undefined> {
  const { argumentsFromPairs, signature } = await import('@mcp-inspector/schema');
  const schema = asObject(schemaNode?.value());
  const content: [string, Json][] = [];
  for (const [key, member] of Object.entries(asObject(schema.properties))) {
    const field = asObject(member);
    const required = asArray(schema.required).filter((name) => name === key);
    const label = oneLine(signature({ ...schema, properties: { [key]: member }, required }));
    const choices = choicesOf(field);
    const spelled = [...choices].map(([value, title]) => (title ? `${value} (${title})` : value)).join(', ');
    const labelSaysAll = !label.includes('…') && ![...choices.values()].some(Boolean);
    for (const hint of [asString(field.description), labelSaysAll ? undefined : spelled])
      if (hint) printError(paint(process.stderr).dim(`  ${oneLine(hint)}`));
    for (let refused: string | undefined; ; ) {
      const text = await askLine(`  ${label} > `, { signal });
      if (text === undefined) return undefined;
      try {
        const typed = field.type === 'boolean' ? text.replace(/^y(?:es)?$/i, 'true').replace(/^no?$/i, 'false') : text;
        const value =
          text === '' ? field.default : argumentsFromPairs(schema, [[key, typed]], { literalKeys: true })[key];
        const objection =
          value === undefined ? required.length > 0 && 'is required' : !isAmong(choices, value) && `takes ${spelled}`;
        // Testing a server's validation is part of the job.
        if (!objection || text === refused) {
          if (value !== undefined) content.push([key, value]);
          break;
        }
        warn(`${key} ${objection}. To send it anyway, answer the same again.`);
        refused = text;
      } catch (error) {
        warn((error as Error).message);
      }
    }
  }
  return Object.fromEntries(content);
}

/** Each string that a field or its items may be, with its title, in the ways that elicitation allows. */
function choicesOf(field: JsonObject): Map<string, string | undefined> {
  const { enum: values, enumNames, oneOf, anyOf } = field.type === 'array' ? asObject(field.items) : field;
  const pairs = [
    ...asArray(values).map((value, at) => [value, asArray(enumNames)[at]]),
    ...asArray(oneOf ?? anyOf).map((branch) => [asObject(branch).const, asObject(branch).title]),
  ];
  return new Map(pairs.flatMap(([value, title]) => (typeof value === 'string' ? [[value, asString(title)]] : [])));
}

const isAmong = (choices: Map<string, unknown>, value: Json): boolean =>
  choices.size === 0 || (Array.isArray(value) ? value : [value]).every((each) => choices.has(asString(each) ?? ''));
