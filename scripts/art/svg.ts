import { Transformer } from '@napi-rs/image';
import { createImage, type RgbaImage } from '../../src/core/image/image';

export interface Drawing {
  width: number;
  height: number;
  svg: string;
}

type Parts = (string | string[])[];
export type Disc = [x: number, y: number, radius: number];

const definitions = new Map<string, string>();

/** Files a gradient or clip path once, and returns the reference to it. */
function define(tag: string, attributes: string, body: string): string {
  const key = `<${tag} id="#" ${attributes}>${body}</${tag}>`;
  if (!definitions.has(key)) definitions.set(key, `d${definitions.size}`);
  return `url(#${definitions.get(key)})`;
}

const stops = (colours: string[]): string =>
  colours.map((colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`).join('');

export const downward = (...colours: string[]): string => define('linearGradient', 'x2="0" y2="1"', stops(colours));
export const across = (...colours: string[]): string => define('linearGradient', '', stops(colours));
export const outward = (...colours: string[]): string => define('radialGradient', '', stops(colours));

export const shape = (outline: string, fill: string): string => `<path d="${outline}" fill="${fill}"/>`;
export const line = (outline: string, colour: string, width: number): string =>
  `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const oval = (x: number, y: number, radiusX: number, radiusY: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>`;
export const disc = (x: number, y: number, radius: number, fill: string): string => oval(x, y, radius, radius, fill);
export const box = (x: number, y: number, width: number, height: number, fill: string, corner = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;
export const glow = (x: number, y: number, radius: number, colour: string): string =>
  disc(x, y, radius, outward(`${colour}cc`, `${colour}55`, `${colour}18`, `${colour}00`));

const group = (attributes: string, parts: Parts): string => `<g ${attributes}>${parts.flat().join('')}</g>`;
export const moved = (transform: string, ...parts: Parts): string => group(`transform="${transform}"`, parts);
export const faded = (opacity: number, ...parts: Parts): string => group(`opacity="${opacity}"`, parts);

/** Draws `outline`, then paints `parts` on it without going over its edge. */
export const shaded = (outline: string, ...parts: Parts): string =>
  group(`clip-path="${define('clipPath', '', outline)}"`, [outline, ...parts]);

export const drawing = (width: number, height: number, ...parts: Parts): Drawing => ({
  width,
  height,
  svg: parts.flat().join(''),
});

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A repeatable stand-in for a random number from 0 to 1. */
export function scatter(index: number, salt = 0): number {
  const value = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return value - Math.floor(value);
}

/** Overlapping balls lit from the upper right: clouds and foliage. Later ones lie in front. */
export function puffs(discs: Disc[], [shadow, body, light]: string[]): string {
  const ball = ([x, y, radius]: Disc): string =>
    shaded(
      disc(x, y, radius, shadow),
      disc(x + radius * 0.14, y - radius * 0.2, radius, body),
      disc(x + radius * 0.34, y - radius * 0.5, radius * 0.72, light),
    );
  return discs.map(ball).join('');
}

/** Averages blocks of pixels, weighted by alpha so that edges do not darken. */
function shrink(large: Uint8Array, width: number, height: number, scale: number): RgbaImage {
  const image = createImage(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const corner = Math.floor(pixel / width) * scale * width * scale + (pixel % width) * scale;
    const sum = [0, 0, 0, 0];
    for (let sample = 0; sample < scale * scale; sample++) {
      const from = (corner + Math.floor(sample / scale) * width * scale + (sample % scale)) * 4;
      for (let channel = 0; channel < 3; channel++) sum[channel] += large[from + channel] * large[from + 3];
      sum[3] += large[from + 3];
    }
    const alpha = Math.round(sum[3] / scale / scale);
    if (alpha > 0) image.data.set([...sum.slice(0, 3).map((value) => Math.round(value / sum[3])), alpha], pixel * 4);
  }
  return image;
}

/** The rasteriser enlarges anything under 1000 pixels a side, so draw large and shrink. */
export async function rasterise({ width, height, svg }: Drawing): Promise<RgbaImage> {
  const scale = Math.max(2, Math.ceil(1000 / Math.min(width, height)));
  const defs = [...definitions].map(([text, id]) => text.replace('id="#"', `id="${id}"`)).join('');
  const size = `width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}"`;
  const document = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${defs}</defs>${svg}</svg>`;
  return shrink(await Transformer.fromSvg(document).rawPixels(), width, height, scale);
}
