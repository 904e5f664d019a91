import { JsonNode } from '@mcp-inspector/json';
import type { CatalogItem, ListKind } from '@mcp-inspector/log';

export const itemId = (kind: ListKind, key: string): string => `${kind}:${key}`;

/** An entry of a list. Of thousands, only those that are opened are ever parsed. */
export class Item implements CatalogItem {
  readonly kind: ListKind;
  readonly key: string | undefined;
  readonly name: string | undefined;
  readonly description: string | undefined;
  /** Tells it from every other, also from one of the same name or of none. */
  readonly id: string;
  /** What its row starts with. */
  readonly label: string;
  private parsed: JsonNode | undefined;
  private lowered: string | undefined;

  constructor(
    { kind, key, name, description }: Omit<CatalogItem, 'node'>,
    /** As the server sent it. */
    private readonly text = '{}',
    readonly position = 0,
    isRepeat = false,
  ) {
    [this.kind, this.key, this.name, this.description] = [kind, key, name, description];
    this.id = key === undefined || isRepeat ? `${itemId(kind, key ?? '')}#${position}` : itemId(kind, key);
    this.label = name || key || `(entry ${position})`;
  }

  get node(): JsonNode {
    this.parsed ??= JsonNode.parse(this.text);
    return this.parsed;
  }

  /** All that the filter looks at, in lower case. */
  get searchText(): string {
    this.lowered ??= `${this.label} ${this.key ?? ''} ${this.description ?? ''}`.toLowerCase();
    return this.lowered;
  }
}
