import type { Rect } from '../geometry';

/** Rows from the top, each from the left. A rectangle is in a row if it starts above the row's mean bottom edge. */
export function inRows<Item extends Rect>(rects: readonly Item[]): Item[][] {
  const rows: Item[][] = [];
  let bottoms = 0;
  for (const rect of rects.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && rect.y < bottoms / row.length) {
      row.push(rect);
    } else {
      rows.push([rect]);
      bottoms = 0;
    }
    bottoms += rect.y + rect.height;
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}
