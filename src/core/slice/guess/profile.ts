import { pixelsOf, type RgbaImage } from '../../image/image';
import type { Mask } from '../mask';

/** A sheet summed across one axis: an entry for each column, or for each row. */
export interface Profile {
  length: number;
  /** How many pixels are solid. */
  solid: Float64Array;
  /** How many are solid both here and just before: what a cut here would sever. */
  joined: Float64Array;
  /** How much the colour changes from just before. */
  change: Float64Array;
  /** How many differ from the line's first pixel: none, in a gutter or a ruled line. */
  busy: Float64Array;
  /** The first solid line, and the one after the last. */
  start: number;
  end: number;
  /** The first busy line, and the one after the last. */
  busyStart: number;
  busyEnd: number;
  /** The running total of `solid` before each line, and after the last. */
  solidBefore: Float64Array;
}

/** More lines than this add time and no evidence. */
const MOST_SAMPLES = 1024;
/** Changes this small come from compression, whose blocks would pass for tiles. */
const NOISE = 6;

function colourChange(a: number, b: number): number {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8) sum += Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255));
  // The root lets a faint seam along a whole line outweigh a few strong outlines.
  return Math.sqrt(Math.max(0, sum - NOISE));
}

export function profileOf(image: RgbaImage, mask: Mask, axis: 'x' | 'y'): Profile {
  const pixels = pixelsOf(image);
  const { width, height } = image;
  const [length, step, lines, lineStep] = axis === 'x' ? [width, 1, height, width] : [height, width, width, 1];
  const [solid, joined, change, busy] = Array.from({ length: 4 }, () => new Float64Array(length));
  const colourAt = (at: number): number => (mask.solid[at] ? pixels[at] : 0);
  const firstLine = Uint32Array.from(busy, (_, position) => colourAt(position * step));
  // An odd stride does not fall in step with the usual cell sizes.
  for (let line = 0; line < lines; line += Math.ceil(lines / MOST_SAMPLES) | 1) {
    let before = 0;
    for (let position = 0, at = line * lineStep; position < length; position++, at += step) {
      const colour = colourAt(at);
      if (colour) solid[position]++;
      if (colour && before) joined[position]++;
      if (colour !== before) change[position] += colourChange(colour, before);
      if (colour !== firstLine[position]) busy[position]++;
      before = colour;
    }
  }
  const start = Math.max(0, solid.findIndex(Boolean));
  const [end, busyEnd] = [solid, busy].map((counts) => counts.findLastIndex(Boolean) + 1);
  const busyStart = busyEnd === 0 ? length : busy.findIndex(Boolean);
  const solidBefore = new Float64Array(length + 1);
  solid.forEach((count, position) => (solidBefore[position + 1] = solidBefore[position] + count));
  return { length, solid, joined, change, busy, start, end, busyStart, busyEnd, solidBefore };
}
