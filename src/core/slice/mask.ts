import { intersection } from '../atlas/rects';
import type { Rect, Size } from '../geometry';
import { pixelsOf, type RgbaImage } from '../image/image';
import { matchesKey, type Rgb } from './key';

/** What counts as empty on a sheet. Fully transparent pixels always do. */
export interface Background {
  key?: Rgb;
  /** How far a channel may be from the key's; without a key, the most alpha that is still empty. */
  tolerance: number;
}

/** One byte a pixel: 1 where a sprite is, else 0. */
export interface Mask extends Size {
  solid: Uint8Array;
}

function markAlpha(rgba: Uint8Array, faintest: number, solid: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; at++) solid[at] = (faintest - rgba[at * 4 + 3]) >>> 31;
}

export function maskOf(image: RgbaImage, { key, tolerance }: Background): Mask {
  const pixels = pixelsOf(image);
  const solid = new Uint8Array(pixels.length);
  const faintest = key ? 0 : tolerance;
  // A row at a time, so that the engine optimises a function and not a running loop.
  for (let start = 0; start < solid.length; start += image.width)
    markAlpha(image.data, faintest, solid, start, start + image.width);
  if (key) for (let at = 0; at < pixels.length; at++) if (matchesKey(pixels[at], key, tolerance)) solid[at] = 0;
  return { width: image.width, height: image.height, solid };
}

/** The smallest rectangle around what is solid within `area`; undefined if nothing is. */
export function contentBounds(mask: Mask, area: Rect): Rect | undefined {
  const within = intersection(area, { x: 0, y: 0, width: mask.width, height: mask.height });
  if (!within) return undefined;
  let [left, right, top, bottom] = [within.width, -1, -1, -1];
  for (let y = within.y; y < within.y + within.height; y++) {
    const start = y * mask.width + within.x;
    const row = mask.solid.subarray(start, start + within.width);
    const first = row.indexOf(1);
    if (first === -1) continue;
    left = Math.min(left, first);
    right = Math.max(right, row.lastIndexOf(1));
    if (top === -1) top = y;
    bottom = y;
  }
  return top === -1 ? undefined : { x: within.x + left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Each solid pixel spread right and down, so that pieces with at most `distance` empty pixels between them touch. */
export function spread({ width, height, solid }: Mask, distance: number): Mask {
  const spreadOut = new Uint8Array(solid.length);
  const lastRowOfColumn = new Int32Array(width).fill(-1);
  for (let y = 0, at = 0; y < height; y++) {
    let lastColumn = -1;
    for (let x = 0; x < width; x++, at++) {
      if (solid[at]) lastColumn = x + distance;
      if (x <= lastColumn) lastRowOfColumn[x] = y + distance;
      if (y <= lastRowOfColumn[x]) spreadOut[at] = 1;
    }
  }
  return { width, height, solid: spreadOut };
}
