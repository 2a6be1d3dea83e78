import { containsPoint, type Point, type Rect } from '../geometry';
import type { Mask } from './mask';

/** The bounds of the island under a pixel, by a scanline flood fill; undefined on the background. */
export function islandAt({ width, height, solid }: Mask, point: Point): Rect | undefined {
  const start = point.y * width + point.x;
  if (!containsPoint({ x: 0, y: 0, width, height }, point) || !solid[start]) return undefined;
  const seen = new Uint8Array(solid.length);
  let [left, top, right, bottom] = [point.x, point.y, point.x, point.y];
  const seeds = [start];
  for (const seed of seeds) {
    if (seen[seed]) continue;
    const y = Math.floor(seed / width);
    const row = y * width;
    let [first, last] = [seed - row, seed - row];
    while (first > 0 && solid[row + first - 1]) first--;
    while (last < width - 1 && solid[row + last + 1]) last++;
    seen.fill(1, row + first, row + last + 1);
    [left, top] = [Math.min(left, first), Math.min(top, y)];
    [right, bottom] = [Math.max(right, last), Math.max(bottom, y)];
    for (const next of [row - width, row + width]) {
      const [from, to] = [next + Math.max(0, first - 1), next + Math.min(width - 1, last + 1)];
      for (let at = from; at <= to; at++) if (solid[at] && !seen[at] && (at === from || !solid[at - 1])) seeds.push(at);
    }
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
