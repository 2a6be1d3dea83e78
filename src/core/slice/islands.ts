import type { Rect } from '../geometry';
import { checkLimit, limits } from '../limits';
import { spread, type Mask } from './mask';

/** Bounds so far, with `right` and `bottom` one past the last pixel. */
interface Island {
  left: number;
  top: number;
  right: number;
  bottom: number;
  joined: Island | undefined;
}

/** A stretch of one row, from `start` to just before `end`. */
interface Run {
  start: number;
  end: number;
  island: Island;
}

function rootOf(island: Island): Island {
  let root = island;
  while (root.joined) {
    root.joined = root.joined.joined ?? root.joined;
    root = root.joined;
  }
  return root;
}

function grow(island: Island, left: number, top: number, right: number, bottom: number): void {
  if (left < island.left) island.left = left;
  if (top < island.top) island.top = top;
  if (right > island.right) island.right = right;
  if (bottom > island.bottom) island.bottom = bottom;
}

/** Joins the islands of the runs above that touch `start..end`, corners included. */
function joinAbove(above: Run[], first: number, end: number, islands: Set<Island>): Island | undefined {
  let island: Island | undefined;
  for (let index = first; index < above.length && above[index].start <= end; index++) {
    const other = rootOf(above[index].island);
    island ??= other;
    if (other === island) continue;
    grow(island, other.left, other.top, other.right, other.bottom);
    other.joined = island;
    islands.delete(other);
  }
  return island;
}

/** Labels a row of `reach`; only the pixels that are solid in `solid` count towards the bounds. */
function labelRow(reach: Uint8Array, solid: Uint8Array, y: number, above: Run[], islands: Set<Island>): Run[] {
  const runs: Run[] = [];
  let firstAbove = 0;
  for (let start = 0, end = 0; start < reach.length; start = end + 1) {
    while (start < reach.length && !reach[start]) start++;
    if (start === reach.length) break;
    for (end = start; end < reach.length && reach[end];) end++;
    while (firstAbove < above.length && above[firstAbove].end < start) firstAbove++;
    let island = joinAbove(above, firstAbove, end, islands);
    if (!island) {
      island = { left: limits.imageSide, top: limits.imageSide, right: 0, bottom: 0, joined: undefined };
      islands.add(island);
    }
    runs.push({ start, end, island });
    let [left, right] = [start, end];
    while (left < right && !solid[left]) left++;
    while (left < right && !solid[right - 1]) right--;
    if (left < right) grow(island, left, y, right, y + 1);
  }
  return runs;
}

/** The bounds of each 8-connected island. Those with at most `merge` empty pixels between them count as one. */
export function findIslands(file: string, mask: Mask, merge: number): Rect[] {
  const reach = merge > 0 ? spread(mask, merge) : mask;
  const rowOf = ({ solid, width }: Mask, y: number): Uint8Array => solid.subarray(y * width, (y + 1) * width);
  const islands = new Set<Island>();
  let runs: Run[] = [];
  for (let y = 0; y < mask.height; y++) {
    runs = labelRow(rowOf(reach, y), rowOf(mask, y), y, runs, islands);
    checkLimit(file, 'separate pieces', islands.size - runs.length, limits.regions);
  }
  checkLimit(file, 'separate pieces', islands.size, limits.regions);
  return Array.from(islands, ({ left, top, right, bottom }) => ({
    x: left,
    y: top,
    width: right - left,
    height: bottom - top,
  }));
}
