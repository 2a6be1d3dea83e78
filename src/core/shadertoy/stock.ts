import type { Size } from '../geometry';
import { painterFor } from './paint';
import { fallbacks, stocks, type Shape } from './stock-table';

/** Rows run from the top, as in any image. `depth` counts a cube's faces, in OpenGL's order, or a volume's slices. */
export interface StockTexture extends Size {
  depth: number;
  /** Bytes a texel: red alone, or RGBA. */
  channels: 1 | 4;
  data: Uint8Array;
}

/** Paints the stand-in of that name, or a placeholder of that shape. */
export function stockTexture(name: string, shape: Shape): StockTexture {
  const named = stocks.get(name);
  const stock = named?.shape === shape ? named : stocks.get(fallbacks[shape])!;
  const { width, height, channels } = stock;
  const depth = { '2d': 1, cube: 6, '3d': width }[shape];
  const data = new Uint8Array(width * height * depth * channels);
  const paint = painterFor(stock);
  let at = 0;
  for (let layer = 0; layer < depth; layer++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const texel = paint(x, y, layer);
        for (let channel = 0; channel < channels; channel++) data[at++] = texel[channel] ?? 255;
      }
    }
  }
  return { width, height, depth, channels, data };
}
