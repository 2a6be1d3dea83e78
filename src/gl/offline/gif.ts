import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { pixelsOf, type RgbaImage } from '../../core/image/image';
import type { Encoder } from './encoder';

/** The last entry of a palette is kept for transparency. */
const COLOURS = 255;
/** Viewers play a shorter delay as a tenth of a second. */
const SHORTEST_CENTISECONDS = 2;
const CLEAR_AFTER_FRAME = 2;

const isClear = (pixel: number): boolean => pixel >>> 24 < 128;

/** Pixel art keeps its colours to the bit; gifenc's quantiser would merge close ones. */
function exactPalette(pixels: Uint32Array): { palette: number[][]; indices: Uint8Array } | undefined {
  const indexOf = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (isClear(pixels[at])) continue;
    const colour = pixels[at] & 0xffffff;
    if (!indexOf.has(colour) && indexOf.set(colour, indexOf.size).size > COLOURS) return undefined;
    indices[at] = indexOf.get(colour) ?? 0;
  }
  return { indices, palette: [...indexOf.keys()].map((colour) => [colour & 255, (colour >> 8) & 255, colour >> 16]) };
}

function nearPalette({ data }: RgbaImage): { palette: number[][]; indices: Uint8Array } {
  const palette = quantize(data, COLOURS);
  return { palette, indices: applyPalette(data, palette) };
}

export function gifEncoder(fps: number): Encoder {
  const gif = GIFEncoder();
  let count = 0;
  return {
    add(frame) {
      const pixels = pixelsOf(frame);
      const { palette, indices } = exactPalette(pixels) ?? nearPalette(frame);
      const transparentIndex = palette.push([0, 0, 0]) - 1;
      const transparent = pixels.some(isClear);
      for (let at = 0; transparent && at < pixels.length; at++) if (isClear(pixels[at])) indices[at] = transparentIndex;
      // Delays are whole hundredths, so they vary to keep the total right.
      const centiseconds = Math.round((++count * 100) / fps) - Math.round(((count - 1) * 100) / fps);
      const delay = Math.max(SHORTEST_CENTISECONDS, centiseconds) * 10;
      gif.writeFrame(indices, frame.width, frame.height, {
        palette,
        delay,
        transparent,
        transparentIndex,
        dispose: CLEAR_AFTER_FRAME,
      });
    },
    async finish() {
      gif.finish();
      return [gif.bytes()];
    },
  };
}
