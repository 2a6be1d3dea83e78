import type { Rect } from '../../src/core/geometry';
import { paint } from '../support/files';

export const CLEAR = [0, 0, 0, 0];

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

/** Filled boxes, each in its own colour. */
export function boxes(width: number, height: number, rects: Rect[], background = CLEAR) {
  return paint(width, height, (x, y) => {
    const index = rects.findIndex((box) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height);
    return index === -1 ? background : [(index * 53) % 200, 120 + ((index * 31) % 100), 40, 255];
  });
}
