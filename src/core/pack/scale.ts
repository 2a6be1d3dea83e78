import type { Size } from '../geometry';
import { createImage, type RgbaImage } from '../image/image';
import type { PackSettings } from './settings';

type Filter = PackSettings['scaleFilter'];

/** The run of source pixels under one target pixel, and how much of each lies under it. */
interface Span {
  first: number;
  weights: number[];
}

export function scaledLength(length: number, scale: number): number {
  return Math.max(1, Math.round(length * scale));
}

/** Whole-number weights keep the result the same on every machine. */
function spansOf(source: number, target: number, filter: Filter): Span[] {
  return Array.from({ length: target }, (_item, index) => {
    if (filter === 'nearest') return { first: Math.floor(((index + 0.5) * source) / target), weights: [source] };
    const start = index * source;
    const end = start + source;
    const first = Math.floor(start / target);
    const weights: number[] = [];
    for (let edge = first * target; edge < end; edge += target) {
      weights.push(Math.min(edge + target, end) - Math.max(edge, start));
    }
    return { first, weights };
  });
}

/** `smooth` averages the area under each pixel, weighted by alpha so that hidden colours leave no fringe. */
export function scaledImage({ data, width, height }: RgbaImage, size: Size, filter: Filter): RgbaImage {
  const scaled = createImage(size.width, size.height);
  const columns = spansOf(width, size.width, filter);
  let to = 0;
  for (const row of spansOf(height, size.height, filter)) {
    for (const column of columns) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let y = 0; y < row.weights.length; y++) {
        for (
          let x = 0, from = ((row.first + y) * width + column.first) * 4;
          x < column.weights.length;
          x++, from += 4
        ) {
          const weight = row.weights[y] * column.weights[x] * data[from + 3];
          red += weight * data[from];
          green += weight * data[from + 1];
          blue += weight * data[from + 2];
          alpha += weight;
        }
      }
      scaled.data[to++] = Math.round(red / (alpha || 1));
      scaled.data[to++] = Math.round(green / (alpha || 1));
      scaled.data[to++] = Math.round(blue / (alpha || 1));
      scaled.data[to++] = Math.round(alpha / (width * height));
    }
  }
  return scaled;
}
