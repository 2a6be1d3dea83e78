import { sideAlong, type Axis } from '../../../core/atlas/arrange';
import type { RegionIds } from '../../../core/atlas/edits';
import { storedRect } from '../../../core/atlas/model';
import { inflated } from '../../../core/atlas/rects';
import { rectsOverlap, type Point, type Rect } from '../../../core/geometry';
import type { AtlasDocument } from '../document';
import type { Guides } from '../editor-state';
import { viewOf } from './view';

/** CSS pixels: how near an edge pulls, and how far away a region is still a neighbour. */
const PULL = 6;
const NEIGHBOURHOOD = 120;

/** The correction that puts one of `edges` on the nearest of `lines`, and that line. */
function nearest(edges: number[], lines: number[], reach: number): { shift: number; line: number } | undefined {
  let best: { shift: number; line: number } | undefined;
  for (const line of lines) {
    for (const edge of edges) {
      if (Math.abs(line - edge) <= Math.abs(best?.shift ?? reach)) best = { shift: line - edge, line };
    }
  }
  return best;
}

/**
 * How far to shift a rectangle (or a point, with no size) so that it lies on a neighbour's edge, the grid, or at
 * least whole pixels. `invert` is the held key that turns snapping off if it is on, and on if it is off.
 */
export function snap(
  document: AtlasDocument,
  rect: Rect,
  ignored: RegionIds,
  invert: boolean,
): { shift: Point; guides: Guides } {
  const { snapToNeighbours, snapToGrid, gridStep, page } = document.state;
  const { zoom } = viewOf(document);
  const toNeighbours = invert ? !snapToNeighbours && !snapToGrid : snapToNeighbours;
  const step = snapToGrid && !invert ? gridStep : 1;
  const near = inflated(rect, NEIGHBOURHOOD / zoom);
  const regions = toNeighbours
    ? document.value.regions.filter((other) => other.page === page && !ignored.has(other.id))
    : [];
  const neighbours = regions.map(storedRect).filter((other) => rectsOverlap(other, near));
  if (toNeighbours) neighbours.push({ x: 0, y: 0, ...document.page });
  const guides: Guides = {};
  const shiftAlong = (axis: Axis): number => {
    const edgesOf = (each: Rect): number[] => [each[axis], each[axis] + each[sideAlong[axis]]];
    const found = nearest(edgesOf(rect), neighbours.flatMap(edgesOf), PULL / zoom);
    guides[axis] = found?.line;
    return found?.shift ?? Math.round(rect[axis] / step) * step - rect[axis];
  };
  return { shift: { x: shiftAlong('x'), y: shiftAlong('y') }, guides };
}
