import { inRows } from '../atlas/reading-order';
import type { Rect } from '../geometry';
import { cellCount, gridCells, type CellCount, type Grid } from './grid';
import { findIslands } from './islands';
import { contentBounds, type Mask } from './mask';

export interface IslandSlicing {
  method: 'islands';
  merge: number;
  /** Islands smaller than this both ways are specks, and are left out. */
  smallest: number;
}

export interface GridSlicing {
  method: 'grid';
  grid: Grid;
  /** As many as fit, when absent. */
  count?: CellCount;
  skipEmpty: boolean;
}

export type Slicing = IslandSlicing | GridSlicing;

/** The sprites of a sheet, in reading order. */
export function sliceSheet(file: string, mask: Mask, slicing: Slicing): Rect[] {
  if (slicing.method === 'grid') {
    const cells = gridCells(file, slicing.grid, slicing.count ?? cellCount(mask, slicing.grid));
    return slicing.skipEmpty ? cells.filter((cell) => contentBounds(mask, cell)) : cells;
  }
  const islands = findIslands(file, mask, slicing.merge);
  return inRows(islands.filter(({ width, height }) => Math.max(width, height) >= slicing.smallest)).flat();
}
