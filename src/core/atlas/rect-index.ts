import { rectsOverlap, type Rect } from '../geometry';
import { boundsOf } from './rects';

type Node<Item> = { bounds: Rect; children: Node<Item>[] } | { bounds: Rect; item: Item };

const FAN_OUT = 16;

function chunks<Value>(values: readonly Value[], size: number): Value[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, index) =>
    values.slice(index * size, (index + 1) * size),
  );
}

/** Sort-tile-recursive packing: strips by x, then groups by y. */
function packed<Item>(nodes: Node<Item>[]): Node<Item>[] {
  if (nodes.length <= FAN_OUT) return nodes;
  const stripSize = FAN_OUT * Math.ceil(Math.sqrt(nodes.length / FAN_OUT));
  const strips = chunks(
    nodes.sort((a, b) => a.bounds.x - b.bounds.x),
    stripSize,
  );
  const groups = strips.flatMap((strip) =>
    chunks(
      strip.sort((a, b) => a.bounds.y - b.bounds.y),
      FAN_OUT,
    ),
  );
  return packed(groups.map((children) => ({ bounds: boundsOf(children.map(({ bounds }) => bounds)), children })));
}

function findIn<Item>(nodes: Node<Item>[], area: Rect, test: (item: Item) => boolean): Item | undefined {
  for (const node of nodes) {
    if (!rectsOverlap(node.bounds, area)) continue;
    const found = 'children' in node ? findIn(node.children, area, test) : test(node.item) ? node.item : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Finds what overlaps an area without looking at the rest. A search can stop early, so a heap of items stays cheap. */
export class RectIndex<Item> {
  readonly #top: Node<Item>[];

  constructor(items: readonly Item[], rectOf: (item: Item) => Rect) {
    this.#top = packed(items.map((item) => ({ bounds: rectOf(item), item })));
  }

  find(area: Rect, test: (item: Item) => boolean): Item | undefined {
    return findIn(this.#top, area, test);
  }

  within(area: Rect, most = Infinity): Item[] {
    const items: Item[] = [];
    this.find(area, (item) => items.push(item) >= most);
    return items;
  }
}
