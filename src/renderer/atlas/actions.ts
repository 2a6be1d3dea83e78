import { addCopies, addRegions, changeRegions, moved, placedAt, removeRegions } from '../../core/atlas/edits';
import { storedRect, type Region } from '../../core/atlas/model';
import { boundsOf, clamp } from '../../core/atlas/rects';
import { screenToPixel } from '../../core/coordinates';
import type { Point, Rect, Size } from '../../core/geometry';
import { bringIntoView, viewOf } from './canvas/view';
import type { AtlasDocument } from './document';

const NEW_REGION_SIDE = 32;

export function regionsOnPage(document: AtlasDocument): Region[] {
  const { page } = document.state;
  return document.value.regions.filter((region) => region.page === page);
}

export function showPage(document: AtlasDocument, page: number): void {
  if (page === document.state.page) return;
  document.set({ page, selection: new Set(), view: undefined, isSlicing: false, sliceSettings: undefined });
}

/** Selects those of the regions that are on `page`, and scrolls to them. */
export function revealRegions(document: AtlasDocument, page: number, ids: Iterable<number>): void {
  showPage(document, page);
  const onPage = new Set(regionsOnPage(document).map(({ id }) => id));
  document.select([...ids].filter((id) => onPage.has(id)));
  if (document.state.selection.size > 0) bringIntoView(document, boundsOf(document.selected.map(storedRect)));
}

export function changeSelected(document: AtlasDocument, change: (region: Region) => Region, mergeKey?: string): void {
  const { selection } = document.state;
  if (selection.size > 0) document.change((atlas) => changeRegions(atlas, selection, change), mergeKey);
}

function selectLast(document: AtlasDocument, count: number): void {
  document.select(document.value.regions.slice(-count).map(({ id }) => id));
}

export function addRegion(document: AtlasDocument, rect: Rect): void {
  document.change((atlas) => addRegions(atlas, document.state.page, [rect]));
  selectLast(document, 1);
}

/** For the keyboard: a region in the middle of the view, to be moved and sized from there. */
export function addRegionInView(document: AtlasDocument): void {
  const { page, state } = document;
  const centre = screenToPixel({ x: state.canvasSize.width / 2, y: state.canvasSize.height / 2 }, viewOf(document));
  const [width, height] = [page.width, page.height].map((side) => Math.min(side, NEW_REGION_SIDE));
  const x = clamp(Math.round(centre.x - width / 2), 0, page.width - width);
  addRegion(document, { x, y: clamp(Math.round(centre.y - height / 2), 0, page.height - height), width, height });
}

/** As much of a move as keeps `bounds` on the page, or no further off it than it is. */
export function keptOnPage(by: Point, bounds: Rect, page: Size): Point {
  return {
    x: clamp(by.x, Math.min(0, -bounds.x), Math.max(0, page.width - bounds.x - bounds.width)),
    y: clamp(by.y, Math.min(0, -bounds.y), Math.max(0, page.height - bounds.y - bounds.height)),
  };
}

/** The copies go to the right of the originals, as the next frame would, or below where there is no room. */
export function duplicateSelected(document: AtlasDocument): void {
  const { selected, page } = document;
  const bounds = boundsOf(selected.map(storedRect));
  const fitsBeside = bounds.x + 2 * bounds.width <= page.width;
  const offset = keptOnPage(fitsBeside ? { x: bounds.width, y: 0 } : { x: 0, y: bounds.height }, bounds, page);
  document.change((atlas) => addCopies(atlas, selected, offset, document.state.page));
  selectLast(document, selected.length);
}

export function deleteSelected(document: AtlasDocument): void {
  document.change((atlas) => removeRegions(atlas, document.state.selection));
}

export function nudge(document: AtlasDocument, wanted: Point, mergeKey?: string): void {
  const by = keptOnPage(wanted, boundsOf(document.selected.map(storedRect)), document.page);
  if (by.x || by.y) changeSelected(document, (region) => moved(region, by), mergeKey);
}

export function stretch(document: AtlasDocument, by: Point, mergeKey?: string): void {
  const stretched = (region: Region): Region => {
    const rect = storedRect(region);
    return placedAt(region, {
      ...rect,
      width: Math.max(1, rect.width + by.x),
      height: Math.max(1, rect.height + by.y),
    });
  };
  changeSelected(document, stretched, mergeKey);
}
