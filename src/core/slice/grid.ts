import type { Rect, Size } from '../geometry';
import { checkLimit, limits } from '../limits';

/** The margin lies before the first cell, and the spacing between cells, on both axes. */
export interface Grid {
  cell: Size;
  margin: number;
  spacing: number;
}

export interface CellCount {
  columns: number;
  rows: number;
}

/** Only whole cells count. */
export function cellCount(sheet: Size, { cell, margin, spacing }: Grid): CellCount {
  const along = (side: keyof Size): number =>
    Math.max(0, Math.floor((sheet[side] - margin + spacing) / (cell[side] + spacing)));
  return { columns: along('width'), rows: along('height') };
}

/** The cell size that divides a sheet into so many columns and rows, with the margin on every side. */
export function cellForCount(sheet: Size, { columns, rows }: CellCount, margin: number, spacing: number): Size {
  const side = (length: number, count: number): number =>
    Math.max(1, Math.floor((length - 2 * margin - (count - 1) * spacing) / count));
  return { width: side(sheet.width, columns), height: side(sheet.height, rows) };
}

/** Row by row. */
export function gridCells(file: string, grid: Grid, { columns, rows }: CellCount): Rect[] {
  checkLimit(file, 'cells', columns * rows, limits.regions);
  const { cell, margin, spacing } = grid;
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: margin + (index % columns) * (cell.width + spacing),
    y: margin + Math.floor(index / columns) * (cell.height + spacing),
    ...cell,
  }));
}
