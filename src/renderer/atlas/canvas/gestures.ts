import { addRegions, changeRegions, moved, type RegionIds } from '../../../core/atlas/edits';
import { storedRect, type Region } from '../../../core/atlas/model';
import { inRows } from '../../../core/atlas/reading-order';
import { boundsOf, clamp, rectBetween } from '../../../core/atlas/rects';
import { panned, type PixelPoint, type ScreenPoint } from '../../../core/coordinates';
import { rectsOverlap, type Point, type Rect } from '../../../core/geometry';
import { keptOnPage, regionsOnPage } from '../actions';
import type { AtlasDocument } from '../document';
import { snap } from './snapping';
import { setView, viewOf } from './view';

export interface Pointer {
  screen: ScreenPoint;
  /** Not rounded. */
  pixel: PixelPoint;
  /** Shift, Ctrl or Cmd. */
  adds: boolean;
  alt: boolean;
}

/** The dragging state of a tool. Escape cancels it. */
export interface Drag {
  move(pointer: Pointer): void;
  finish(): void;
  cancel(): void;
}

/** The whole pixel corner of the page that a pointer means. */
export function snappedPoint(document: AtlasDocument, { pixel, alt }: Pointer, ignored: RegionIds): Point {
  const { shift, guides } = snap(document, { ...pixel, width: 0, height: 0 }, ignored, alt);
  document.set({ guides });
  const { width, height } = document.page;
  return { x: clamp(Math.round(pixel.x + shift.x), 0, width), y: clamp(Math.round(pixel.y + shift.y), 0, height) };
}

/** Changes the selected regions, each time from how they were when the drag began. */
export function reshaping(document: AtlasDocument, changeFor: (pointer: Pointer) => (region: Region) => Region): Drag {
  const gesture = document.beginDrag();
  const { selection } = document.state;
  const originals = JSON.stringify(document.selected);
  return {
    move: (pointer) => gesture.update(changeRegions(gesture.before, selection, changeFor(pointer))),
    finish: () => (JSON.stringify(document.selected) === originals ? gesture.cancel() : gesture.commit()),
    cancel: gesture.cancel,
  };
}

export function moving(document: AtlasDocument, start: Pointer): Drag {
  const bounds = boundsOf(document.selected.map(storedRect));
  return reshaping(document, ({ pixel, alt, adds }) => {
    const wanted = { x: pixel.x - start.pixel.x, y: pixel.y - start.pixel.y };
    const target = { ...bounds, x: bounds.x + wanted.x, y: bounds.y + wanted.y };
    const { shift, guides } = snap(document, target, document.state.selection, alt);
    const by = keptOnPage(
      { x: Math.round(wanted.x + shift.x), y: Math.round(wanted.y + shift.y) },
      bounds,
      document.page,
    );
    if (adds) by[Math.abs(wanted.x) > Math.abs(wanted.y) ? 'y' : 'x'] = 0;
    document.set({ guides });
    return (region) => moved(region, by);
  });
}

/** Defines a region. `refine` has the last word on its rectangle; nothing is added if it gives none. */
export function drawing(
  document: AtlasDocument,
  start: Pointer,
  refine: (rect: Rect) => Rect | undefined = (rect) => rect,
): Drag {
  const { selection: before, page } = document.state;
  const gesture = document.beginDrag();
  const corner = snappedPoint(document, start, new Set());
  const withRegion = addRegions(gesture.before, page, [{ ...corner, width: 1, height: 1 }]);
  const selection = new Set([withRegion.regions.at(-1)!.id]);
  const show = (rect: Rect | undefined): void =>
    gesture.update(rect ? changeRegions(withRegion, selection, (region) => ({ ...region, ...rect })) : gesture.before);
  let drawn: Rect | undefined;
  const cancel = (): void => {
    gesture.cancel();
    document.select(before);
  };
  return {
    move(pointer) {
      const rect = rectBetween(corner, snappedPoint(document, pointer, selection));
      drawn = rect.width > 0 && rect.height > 0 ? rect : undefined;
      show(drawn);
      document.set({ selection });
    },
    finish() {
      const rect = drawn && refine(drawn);
      if (!rect) return cancel();
      show(rect);
      gesture.commit();
    },
    cancel,
  };
}

/** Selects what a rectangle touches, in reading order, which is then the order of an animation made from it. */
export function selecting(document: AtlasDocument, start: Pointer): Drag {
  const before = document.state.selection;
  const regions = regionsOnPage(document);
  const select = (touched: Region[]): void =>
    document.select([...(start.adds ? before : []), ...touched.map(({ id }) => id)]);
  let touched: Region[] = [];
  return {
    move({ pixel }) {
      const marquee = rectBetween(start.pixel, pixel);
      touched = regions.filter((region) => rectsOverlap(storedRect(region), marquee));
      document.set({ marquee });
      select(touched);
    },
    finish: () => select(inRows(touched).flat()),
    cancel: () => document.select(before),
  };
}

export function panning(document: AtlasDocument, start: Pointer): Drag {
  const [before, view] = [document.state.view, viewOf(document)];
  return {
    move: ({ screen }) =>
      setView(document, panned(view, { x: screen.x - start.screen.x, y: screen.y - start.screen.y })),
    finish() {},
    cancel: () => document.set({ view: before }),
  };
}
