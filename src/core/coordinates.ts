import type { Point, Rect, Size } from './geometry';

type In<Space extends string> = Point & { readonly space?: Space };

/** Pixels of a page or a stage, from the top left. */
export type PixelPoint = In<'pixel'>;
/** 0..1 across a page, from the top left. */
export type UvPoint = In<'uv'>;
/** -1..1 across a surface, y up. */
export type ClipPoint = In<'clip'>;
/** CSS pixels from the top left of the element that shows a surface. */
export type ScreenPoint = In<'screen'>;

/** How a surface lies in an element: its origin on screen, and CSS pixels per surface pixel. */
export interface View {
  origin: ScreenPoint;
  zoom: number;
}

export function pixelToUv({ x, y }: PixelPoint, page: Size): UvPoint {
  return { x: x / page.width, y: y / page.height };
}

export function pixelToClip({ x, y }: PixelPoint, surface: Size): ClipPoint {
  return { x: (2 * x) / surface.width - 1, y: 1 - (2 * y) / surface.height };
}

export function pixelToScreen({ x, y }: PixelPoint, { origin, zoom }: View): ScreenPoint {
  return { x: origin.x + x * zoom, y: origin.y + y * zoom };
}

export function screenToPixel({ x, y }: ScreenPoint, { origin, zoom }: View): PixelPoint {
  return { x: (x - origin.x) / zoom, y: (y - origin.y) / zoom };
}

/** Left-top, left-bottom, right-top, right-bottom: a strip that survives back-face culling. */
export function quadStrip({ x, y, width, height }: Rect): [PixelPoint, PixelPoint, PixelPoint, PixelPoint] {
  return [
    { x, y },
    { x, y: y + height },
    { x: x + width, y },
    { x: x + width, y: y + height },
  ];
}

export function centredView(surface: Size, element: Size, zoom: number): View {
  const origin = { x: (element.width - surface.width * zoom) / 2, y: (element.height - surface.height * zoom) / 2 };
  return { origin, zoom };
}

/** The largest view that shows the whole surface, letterboxed, with `margin` CSS pixels to spare on each side. */
export function fittedView(surface: Size, element: Size, margin = 0): View {
  const room = (side: keyof Size): number => Math.max(1, element[side] - 2 * margin) / surface[side];
  return centredView(surface, element, Math.min(room('width'), room('height')));
}

export function panned({ origin, zoom }: View, by: Point): View {
  return { origin: { x: origin.x + by.x, y: origin.y + by.y }, zoom };
}

/** Moves the origin onto a device pixel; between two, the whole surface would blur. */
export function crispView({ origin, zoom }: View, density: number): View {
  const snap = (position: number): number => Math.round(position * density) / density;
  return { origin: { x: snap(origin.x), y: snap(origin.y) }, zoom };
}

/** Changes the zoom while the pixel under `anchor` stays where it is. */
export function zoomedView(view: View, anchor: ScreenPoint, zoom: number): View {
  const pixel = screenToPixel(anchor, view);
  return { origin: { x: anchor.x - pixel.x * zoom, y: anchor.y - pixel.y * zoom }, zoom };
}
