import type { Size } from '../geometry';
import type { RgbaImage } from '../image/image';
import { cellCount, cellForCount, type CellCount, type Grid } from './grid';
import { CONVINCING_SCORE, guessGrid } from './guess/guess';
import { evidentKey, keyToleranceFor } from './key';
import { maskOf, type Background } from './mask';
import type { Slicing } from './slice';

/** Every control of the slicing bar, so that switching method forgets nothing. */
export interface SliceSettings extends Grid {
  method: 'islands' | 'cell-size' | 'cell-count';
  background: Background;
  merge: number;
  smallest: number;
  count: CellCount;
  skipEmpty: boolean;
}

/** Transparency, or the plain colour of a sheet that has none. */
export function likelyBackground(path: string, image: RgbaImage): Background {
  const tolerance = keyToleranceFor(path);
  const key = evidentKey(image, tolerance);
  return key ? { key, tolerance } : { tolerance: 0 };
}

/** A grid where the sheet shows one, else islands. */
export function suggestSettings(image: RgbaImage, background: Background): SliceSettings {
  const { grid, score } = guessGrid(image, maskOf(image, background));
  const method = score >= CONVINCING_SCORE ? 'cell-size' : 'islands';
  return { method, background, merge: 0, smallest: 1, ...grid, count: cellCount(image, grid), skipEmpty: true };
}

export function slicingOf(sheet: Size, settings: SliceSettings): Slicing {
  const { method, merge, smallest, cell, count, margin, spacing, skipEmpty } = settings;
  if (method === 'islands') return { method, merge, smallest };
  if (method === 'cell-size') return { method: 'grid', skipEmpty, grid: { cell, margin, spacing } };
  const grid = { cell: cellForCount(sheet, count, margin, spacing), margin, spacing };
  return { method: 'grid', skipEmpty, grid, count };
}
