import { basename } from 'pathe';
import { withoutExtension } from '../file-kinds';
import type { Point, Rect } from '../geometry';
import { storedRect, trimOf, type Atlas, type Borders, type Region } from './model';
import { namer } from './names';
import { clamp, sameRect } from './rects';

// Every edit returns a new atlas and shares what it leaves alone, so that undo only has to keep the old one.

export type RegionIds = ReadonlySet<number>;

function nextId({ regions }: Atlas): number {
  return regions.reduce((most, { id }) => Math.max(most, id), -1) + 1;
}

/** The new regions come last, numbered after their page's image. */
export function addRegions(atlas: Atlas, page: number, rects: readonly Rect[]): Atlas {
  const firstName = `${withoutExtension(withoutExtension(basename(atlas.pages[page].image)))}_0`;
  const [firstId, freeName] = [nextId(atlas), namer(atlas.regions)];
  const added = rects.map(({ x, y, width, height }, index): Region => {
    return { id: firstId + index, name: freeName(firstName), page, x, y, width, height, rotation: 0 };
  });
  return { ...atlas, regions: [...atlas.regions, ...added] };
}

/** The copies come last, under free names. */
export function addCopies(atlas: Atlas, originals: readonly Region[], offset: Point, page: number): Atlas {
  const [firstId, freeName] = [nextId(atlas), namer(atlas.regions)];
  const copies = originals.map((region, index) => ({
    ...moved(region, offset),
    id: firstId + index,
    name: freeName(region.name),
    page,
  }));
  return { ...atlas, regions: [...atlas.regions, ...copies] };
}

export function changeRegions(atlas: Atlas, ids: RegionIds, change: (region: Region) => Region): Atlas {
  return { ...atlas, regions: atlas.regions.map((region) => (ids.has(region.id) ? change(region) : region)) };
}

/** Their frames leave the animations, and an animation that loses its last frame goes too. */
export function removeRegions(atlas: Atlas, ids: RegionIds): Atlas {
  const animations = atlas.animations.flatMap((animation) => {
    const frames = animation.frames.filter(({ region }) => !ids.has(region));
    if (frames.length === animation.frames.length) return [animation];
    return frames.length > 0 ? [{ ...animation, frames }] : [];
  });
  return { ...atlas, regions: atlas.regions.filter(({ id }) => !ids.has(id)), animations };
}

export function removePage(atlas: Atlas, page: number): Atlas {
  const rest = removeRegions(
    atlas,
    new Set(atlas.regions.filter((region) => region.page === page).map(({ id }) => id)),
  );
  return {
    ...rest,
    pages: rest.pages.toSpliced(page, 1),
    regions: rest.regions.map((region) => (region.page > page ? { ...region, page: region.page - 1 } : region)),
  };
}

export function moved(region: Region, by: Point): Region {
  return { ...region, x: region.x + by.x, y: region.y + by.y };
}

/** The insets, cut down until opposite ones no longer cross within the region's untrimmed size. */
export function fittedBorders(borders: Borders, region: Region): Borders {
  const { sourceWidth, sourceHeight } = trimOf(region);
  const [left, top] = [clamp(borders.left, 0, sourceWidth), clamp(borders.top, 0, sourceHeight)];
  return {
    left,
    top,
    right: clamp(borders.right, 0, sourceWidth - left),
    bottom: clamp(borders.bottom, 0, sourceHeight - top),
  };
}

/** Where a point of the page lies in the region's upright, untrimmed sprite. */
export function pageToSprite(region: Region, point: Point): Point {
  const { width, height, rotation } = region;
  const [x, y] = [point.x - region.x, point.y - region.y];
  const [u, v] = { 0: [x, y], 90: [y, height - x], 180: [width - x, height - y], 270: [width - y, x] }[rotation];
  const { left, top } = trimOf(region);
  return { x: u + left, y: v + top };
}

export function spriteToPage(region: Region, point: Point): Point {
  const { width, height, rotation } = region;
  const { left, top } = trimOf(region);
  const [u, v] = [point.x - left, point.y - top];
  const [x, y] = { 0: [u, v], 90: [height - v, u], 180: [width - u, height - v], 270: [v, width - u] }[rotation];
  return { x: region.x + x, y: region.y + y };
}

/** The region moved or resized to cover another rectangle. Resizing keeps a trimmed one's pixels in their place. */
export function placedAt(region: Region, rect: Rect): Region {
  const stored = storedRect(region);
  if (sameRect(stored, rect)) return region;
  if (stored.width === rect.width && stored.height === rect.height) return { ...region, x: rect.x, y: rect.y };
  const { x, y, width, height } = storedRect({ ...region, ...rect });
  const { mesh: _noLongerFits, ...rest } = region;
  const result: Region = { ...rest, x, y, width, height };
  if (region.trim) {
    const corners = [rect, { x: rect.x + rect.width, y: rect.y + rect.height }].map((at) => pageToSprite(region, at));
    const [left, top] = (['x', 'y'] as const).map((axis) => Math.max(0, Math.min(corners[0][axis], corners[1][axis])));
    const sourceWidth = Math.max(region.trim.sourceWidth, left + width);
    result.trim = { left, top, sourceWidth, sourceHeight: Math.max(region.trim.sourceHeight, top + height) };
  }
  if (region.borders) result.borders = fittedBorders(region.borders, result);
  if (region.padding) result.padding = fittedBorders(region.padding, result);
  return result;
}
