import { JsonNode, stringify } from '@mcp-inspector/json';
import { editSuite } from './suite-file.ts';
import { isAcceptable, judge, type Observation, stillApplies } from './verdict.ts';

/**
 * Makes each call, named by its key, expect what was observed. It is judged against the file as it is now, so an edit
 * that was made meanwhile is kept. Gives the keys of the calls that it changed.
 */
export async function acceptChanges(path: string, observations: ReadonlyMap<string, Observation>): Promise<string[]> {
  const accepted: string[] = [];
  await editSuite(path, ({ calls }, editor) => {
    for (const saved of calls) {
      const observation = observations.get(saved.key);
      if (!observation || !stillApplies(saved, observation)) continue;
      const verdict = judge(saved, observation);
      if (!isAcceptable(verdict)) continue;
      accepted.push(saved.key);
      const [answers, expect] = [saved.node.get('answers'), saved.node.get('expect')];
      const unasked = verdict.unasked.map((answer) => saved.answers.indexOf(answer));
      if (answers) editor.change(answers, [], ({ key }) => unasked.includes(Number(key)));
      if (!verdict.change) continue;
      const { kind, value } = verdict.change.seen;
      const text = stringify({ [kind]: value.raw() });
      if (expect) editor.rewrite(expect, JsonNode.parse(text));
      else editor.change(saved.node, [{ key: 'expect', text }]);
    }
  });
  return accepted;
}
