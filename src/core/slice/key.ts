import { withoutExtension } from '../file-kinds';
import { createImage, pixelsOf, type RgbaImage } from '../image/image';

export type Rgb = readonly [red: number, green: number, blue: number];

const JPEG_NOISE = 40;
/** The share of a sheet's border that one colour must cover to be taken for its background. */
const BACKGROUND_SHARE = 0.4;

export function colourOf(pixel: number): Rgb {
  return [pixel & 255, (pixel >>> 8) & 255, (pixel >>> 16) & 255];
}

export function matchesKey(pixel: number, key: Rgb, tolerance: number): boolean {
  return (
    Math.abs((pixel & 255) - key[0]) <= tolerance &&
    Math.abs(((pixel >>> 8) & 255) - key[1]) <= tolerance &&
    Math.abs(((pixel >>> 16) & 255) - key[2]) <= tolerance
  );
}

/** JPEG never stores a flat colour exactly. */
export function keyToleranceFor(imagePath: string): number {
  return /\.jpe?g$/i.test(imagePath) ? JPEG_NOISE : 0;
}

function borderOf(image: RgbaImage): number[] {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const border = [...pixels.subarray(0, width), ...pixels.subarray(-width)];
  for (let y = 1; y < height - 1; y++) border.push(pixels[y * width], pixels[(y + 1) * width - 1]);
  return border;
}

function commonest(pixels: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** The commonest colour along the border, and how much of the border it covers. Undefined if that is transparency. */
export function borderColour(image: RgbaImage, tolerance: number): { key: Rgb; share: number } | undefined {
  const border = borderOf(image).map((pixel) => (pixel >>> 24 ? pixel : 0));
  const pixel = commonest(border);
  if (pixel === 0) return undefined;
  const key = colourOf(pixel);
  return { key, share: border.filter((other) => matchesKey(other, key, tolerance)).length / border.length };
}

/** The background colour of a sheet that plainly has one: no transparency, and one colour around much of its border. */
export function evidentKey(image: RgbaImage, tolerance: number): Rgb | undefined {
  const found = borderColour(image, tolerance);
  if (!found || found.share < BACKGROUND_SHARE) return undefined;
  const pixels = pixelsOf(image);
  let hasSprites = false;
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] >>> 24 === 0) return undefined;
    hasSprites ||= !matchesKey(pixels[at], found.key, tolerance);
  }
  return hasSprites ? found.key : undefined;
}

/** A copy with the key made transparent: engines know nothing of colour keys. */
export function withoutKey(image: RgbaImage, key: Rgb, tolerance: number): RgbaImage {
  const copy = createImage(image.width, image.height);
  const [from, to] = [pixelsOf(image), pixelsOf(copy)];
  for (let at = 0; at < from.length; at++) if (!matchesKey(from[at], key, tolerance)) to[at] = from[at];
  return copy;
}

/** Where the transparent copy of a keyed sheet goes. */
export function transparentCopyPath(path: string): string {
  return `${withoutExtension(path)}.transparent.png`;
}
