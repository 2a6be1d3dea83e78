import type { Rect } from '../geometry';
import { changeRegions, moved, type RegionIds } from './edits';
import { storedRect, type Atlas } from './model';
import { boundsOf } from './rects';

export type Axis = 'x' | 'y';

export const sideAlong = { x: 'width', y: 'height' } as const;

function placed(atlas: Atlas, ids: RegionIds, axis: Axis, positionOf: (rect: Rect, id: number) => number): Atlas {
  return changeRegions(atlas, ids, (region) => {
    const position = Math.round(positionOf(storedRect(region), region.id));
    return moved(region, { x: 0, y: 0, [axis]: position - region[axis] });
  });
}

/** Lines regions up within their common bounds: `at` is 0 for the near edges, 0.5 for the centres, 1 for the far. */
export function align(atlas: Atlas, ids: RegionIds, axis: Axis, at: number): Atlas {
  const bounds = boundsOf(atlas.regions.filter(({ id }) => ids.has(id)).map(storedRect));
  return placed(atlas, ids, axis, (rect) => bounds[axis] + (bounds[sideAlong[axis]] - rect[sideAlong[axis]]) * at);
}

/** Makes the gaps between regions equal, within their common bounds. */
export function distribute(atlas: Atlas, ids: RegionIds, axis: Axis): Atlas {
  const side = sideAlong[axis];
  const regions = atlas.regions.filter(({ id }) => ids.has(id)).sort((a, b) => a[axis] - b[axis]);
  if (regions.length < 3) return atlas;
  const rects = regions.map(storedRect);
  const bounds = boundsOf(rects);
  const gap = rects.reduce((left, rect) => left - rect[side], bounds[side]) / (rects.length - 1);
  const positions = new Map<number, number>();
  let position = bounds[axis];
  regions.forEach(({ id }, index) => {
    positions.set(id, position);
    position += rects[index][side] + gap;
  });
  return placed(atlas, ids, axis, (_, id) => positions.get(id)!);
}
