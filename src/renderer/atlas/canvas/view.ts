import { storedRect } from '../../../core/atlas/model';
import { boundsOf, clamp } from '../../../core/atlas/rects';
import {
  centredView,
  crispView,
  fittedView,
  panned,
  pixelToScreen,
  zoomedView,
  type ScreenPoint,
  type View,
} from '../../../core/coordinates';
import { fitsWithin, type Rect, type Size } from '../../../core/geometry';
import type { AtlasDocument } from '../document';

/** Device pixels to a page's pixel. From 1 up they are whole, so that every pixel is the same size. */
const SCALES = [
  1 / 64,
  1 / 32,
  1 / 16,
  1 / 12,
  1 / 8,
  1 / 6,
  1 / 4,
  1 / 3,
  1 / 2,
  2 / 3,
  1,
  2,
  3,
  4,
  6,
  8,
  12,
  16,
  24,
  32,
  48,
  64,
  96,
];
const LARGEST_FIT = 16;
/** CSS pixels left around a fitted page, and of the page kept in sight when panning. */
const MARGIN = 20;

function fittingZoom(content: Size, canvas: Size): number {
  const scale = Math.min(fittedView(content, canvas, MARGIN).zoom, LARGEST_FIT) * devicePixelRatio;
  return (scale < 1 ? scale : Math.floor(scale)) / devicePixelRatio;
}

/** The view in use, with the page's corner on a device pixel. */
export function viewOf(document: AtlasDocument): View {
  const { page, state } = document;
  return crispView(
    state.view ?? centredView(page, state.canvasSize, fittingZoom(page, state.canvasSize)),
    devicePixelRatio,
  );
}

export function setView(document: AtlasDocument, { origin, zoom }: View): void {
  const { page, state } = document;
  const inSight = (position: number, side: keyof Size): number =>
    clamp(position, MARGIN - page[side] * zoom, state.canvasSize[side] - MARGIN);
  document.set({ view: { origin: { x: inSight(origin.x, 'width'), y: inSight(origin.y, 'height') }, zoom } });
}

export function zoomTo(document: AtlasDocument, scale: number, anchor?: ScreenPoint): void {
  const { width, height } = document.state.canvasSize;
  const view = document.state.view ?? viewOf(document);
  setView(document, zoomedView(view, anchor ?? { x: width / 2, y: height / 2 }, scale / devicePixelRatio));
}

export function zoomBy(document: AtlasDocument, direction: number, anchor?: ScreenPoint): void {
  const now = viewOf(document).zoom * devicePixelRatio;
  const next =
    direction > 0 ? SCALES.find((scale) => scale > now * 1.05) : SCALES.findLast((scale) => scale < now / 1.05);
  if (next) zoomTo(document, next, anchor);
}

function centreOn(document: AtlasDocument, rect: Rect, zoom: number): void {
  setView(
    document,
    panned(centredView(rect, document.state.canvasSize, zoom), { x: -rect.x * zoom, y: -rect.y * zoom }),
  );
}

export function zoomToSelection(document: AtlasDocument): void {
  const bounds = boundsOf(document.selected.map(storedRect));
  centreOn(document, bounds, fittingZoom(bounds, document.state.canvasSize));
}

function rectToScreen(rect: Rect, view: View): Rect {
  return { ...pixelToScreen(rect, view), width: rect.width * view.zoom, height: rect.height * view.zoom };
}

export function bringIntoView(document: AtlasDocument, rect: Rect): void {
  const view = viewOf(document);
  const { canvasSize } = document.state;
  if (fitsWithin(rectToScreen(rect, view), canvasSize)) return;
  centreOn(document, rect, Math.min(view.zoom, fittingZoom(rect, canvasSize)));
}
