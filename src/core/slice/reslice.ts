import { addRegions, changeRegions, placedAt, removeRegions } from '../atlas/edits';
import { storedRect, type Atlas, type Region } from '../atlas/model';
import { RectIndex } from '../atlas/rect-index';
import { areaOf, intersection, rectKey } from '../atlas/rects';
import type { Rect } from '../geometry';

/** The least share of their union that an old region and a new rectangle have in common, to be one sprite. */
const LEAST_LIKENESS = 0.4;
/** Bounds the work where old regions lie in a heap. */
const MOST_CANDIDATES = 64;

function likeness(a: Rect, b: Rect): number {
  const shared = intersection(a, b);
  return shared ? areaOf(shared) / (areaOf(a) + areaOf(b) - areaOf(shared)) : 0;
}

/** Pairs by overlap, the closest first. Regions that shared one rectangle all go with it. */
function matchInPlace(regions: readonly Region[], rects: readonly Rect[]): Map<number, Rect> {
  const index = new RectIndex(regions, storedRect);
  const pairs = rects.flatMap((rect) =>
    index
      .within(rect, MOST_CANDIDATES)
      .map((region) => ({ rect, id: region.id, score: likeness(rect, storedRect(region)) }))
      .filter(({ score }) => score >= LEAST_LIKENESS),
  );
  const [matches, bestScores] = [new Map<number, Rect>(), new Map<Rect, number>()];
  for (const { rect, id, score } of pairs.sort((a, b) => b.score - a.score)) {
    if (matches.has(id) || score < (bestScores.get(rect) ?? 0)) continue;
    matches.set(id, rect);
    bestScores.set(rect, score);
  }
  return matches;
}

function onlyOfTheirSize<Item>(items: readonly Item[], rectOf: (item: Item) => Rect): Map<string, Item | undefined> {
  const bySize = new Map<string, Item | undefined>();
  for (const item of items) {
    const size = `${rectOf(item).width}x${rectOf(item).height}`;
    bySize.set(size, bySize.has(size) ? undefined : item);
  }
  return bySize;
}

/** A sprite that was moved across the sheet is known by its size, if no other has that size before or after. */
function matchMoved(regions: readonly Region[], rects: readonly Rect[]): Map<number, Rect> {
  const rectsBySize = onlyOfTheirSize(rects, (rect) => rect);
  const matches = new Map<number, Rect>();
  for (const [size, region] of onlyOfTheirSize(regions, storedRect)) {
    const rect = rectsBySize.get(size);
    if (region && rect) matches.set(region.id, rect);
  }
  return matches;
}

function inOrderOf(rects: readonly Rect[], atlas: Atlas, page: number): Atlas {
  const order = new Map(rects.map((rect, index) => [rectKey(rect), index]));
  const ranked = atlas.regions.map((region) => {
    return { region, rank: region.page === page ? order.get(rectKey(storedRect(region)))! : 0 };
  });
  ranked.sort((a, b) => a.region.page - b.region.page || a.rank - b.rank);
  return { ...atlas, regions: ranked.map(({ region }) => region) };
}

export interface Resliced {
  atlas: Atlas;
  kept: number;
  added: number;
  removed: number;
}

/** Makes a page's regions these rectangles. One that still matches keeps its name, its edits and its animations. */
export function reslice(atlas: Atlas, page: number, rects: readonly Rect[]): Resliced {
  const old = atlas.regions.filter((region) => region.page === page);
  if (atlas.regions.length === 0)
    return { atlas: addRegions(atlas, page, rects), kept: 0, added: rects.length, removed: 0 };
  const matches = matchInPlace(old, rects);
  const claimed = new Set(matches.values());
  for (const [id, rect] of matchMoved(old, rects)) {
    if (matches.has(id) || claimed.has(rect)) continue;
    matches.set(id, rect);
    claimed.add(rect);
  }
  const kept = new Set(matches.keys());
  const gone = new Set(old.map(({ id }) => id).filter((id) => !kept.has(id)));
  const updated = changeRegions(atlas, kept, (region) => placedAt(region, matches.get(region.id)!));
  const fresh = rects.filter((rect) => !claimed.has(rect));
  const result = addRegions(removeRegions(updated, gone), page, fresh);
  return { atlas: inOrderOf(rects, result, page), kept: kept.size, added: fresh.length, removed: gone.size };
}

/** Leaves every region alone, and adds the rectangles that overlap none of them. */
export function sliceAround(atlas: Atlas, page: number, rects: readonly Rect[]): Resliced {
  const old = atlas.regions.filter((region) => region.page === page);
  const index = new RectIndex(old, storedRect);
  const fresh = rects.filter((rect) => !index.find(rect, () => true));
  return { atlas: addRegions(atlas, page, fresh), kept: old.length, added: fresh.length, removed: 0 };
}
