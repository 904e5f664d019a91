import { branchesOf, type DraftNode, type Field, isBlank, isNull, membersToBe, nodeText } from '@mcp-inspector/schema';

/** An absent object with no more keys than this shows them, ready to be typed in. */
const MOST_MEMBERS_TO_BE = 6;
const MOST_CHECKBOXES = 30;
/** More values than this are found by typing. */
export const MOST_IN_A_SELECT = 100;
export const ROWS_PER_PAGE = 50;

export const itemsOf = ({ node }: Field): DraftNode[] => (node.kind === 'array' ? node.items : []);

/** An item of a list or an entry of a map, which the user adds and removes. */
export const isRow = ({ role }: Field): boolean => role === 'item' || role === 'entry';

/** An object that is absent or null, and has named members once it is neither. */
export const isUnsetObject = ({ shape, slot, node }: Field): boolean =>
  shape.kind === 'object' && shape.keys.size > 0 && slot.shapes.length === 1 && (isBlank(node) || isNull(node));

const showsMembersToBe = (field: Field): boolean =>
  isUnsetObject(field) && isBlank(field.node) && field.shape.keys.size <= MOST_MEMBERS_TO_BE;

/** The discriminator that the branch picker stands in for: one that each branch fixes to a single value. */
export function pickedTag(field: Field): Field | undefined {
  const { tag } = branchesOf(field.slot);
  return field.children.find(
    ({ path, shape, node }) => path.at(-1) === tag && shape.choices.size === 1 && shape.choices.has(nodeText(node)),
  );
}

/** Whether an array is best shown as a checkbox for each value, and holds nothing that those would hide. */
export function isMultipleChoice(field: Field): boolean {
  if (field.shape.kind !== 'array' || field.shape.tupleLength > 0 || field.asJson) return false;
  const { shapes, nullable } = field.shape.item(0);
  const { choices } = shapes[0];
  if (shapes.length > 1 || nullable || choices.size < 2 || choices.size > MOST_CHECKBOXES) return false;
  const texts = itemsOf(field).map(nodeText);
  return new Set(texts).size === texts.length && texts.every((text) => choices.has(text));
}

/** The fields inside an object or an array, with one page of its rows. `isToBe` says that its parent is absent. */
export function drawnChildren(field: Field, page: number, isToBe = false): Field[] {
  if (isMultipleChoice(field)) return [];
  if (showsMembersToBe(field) && !isToBe) return membersToBe(field);
  const tag = pickedTag(field);
  const rows = field.children.filter(isRow).slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE);
  return [...field.children.filter((child) => child !== tag && !isRow(child)), ...rows];
}

const OPTIONS_PER_FIELD = 20;

/** Roughly what it costs to draw a field with all that is in it, where a text box costs 1. */
export function weightOf(field: Field): number {
  const { children, shape } = field;
  if (children.length > 0) return drawnChildren(field, 0).reduce((sum, child) => sum + weightOf(child), 1);
  if (showsMembersToBe(field)) return 1 + shape.keys.size;
  return 1 + (shape.choices.size > MOST_IN_A_SELECT ? 0 : shape.choices.size / OPTIONS_PER_FIELD);
}
