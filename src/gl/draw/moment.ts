import type { UvPoint } from '../../core/coordinates';
import type { StockTexture } from '../../core/shadertoy/stock';

/** Across the stage from its top left. Each position is absent until the pointer has done that. */
export interface Pointer {
  hover?: UvPoint;
  /** Where it last was while pressed, and where that press began. */
  drag?: UvPoint;
  press?: UvPoint;
  pressed: boolean;
  justPressed: boolean;
}

/** All that changes from frame to frame. */
export interface Moment {
  time: number;
  /** Since the frame before. */
  delta: number;
  frame: number;
  date: Date;
  pointer: Pointer;
  keyboard: StockTexture;
}

export const KEY_COUNT = 256;

/** Rows for held, just pressed and toggled, from v = 0. */
export function keyboardTexture(data = new Uint8Array(KEY_COUNT * 3)): StockTexture {
  return { width: KEY_COUNT, height: 3, depth: 1, channels: 1, data };
}
