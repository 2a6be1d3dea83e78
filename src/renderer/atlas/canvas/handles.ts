import { fittedBorders, pageToSprite, placedAt, spriteToPage } from '../../../core/atlas/edits';
import { storedRect, trimOf, type Borders, type Region } from '../../../core/atlas/model';
import { clamp } from '../../../core/atlas/rects';
import type { PixelPoint } from '../../../core/coordinates';
import type { Point } from '../../../core/geometry';
import type { AtlasDocument } from '../document';
import { reshaping, snappedPoint, type Drag, type Pointer } from './gestures';
import { viewOf } from './view';

/** Something on the one selected region that can be dragged. */
export interface Handle {
  kind: 'size' | 'pivot' | 'border';
  at: PixelPoint;
  /** A line that can be taken anywhere along its length. */
  line?: [PixelPoint, PixelPoint];
  cursor: string;
  begin(start: Pointer): Drag;
}

/** CSS pixels: how near the pointer has to be, and the least size at which a region has room for more than corners. */
const GRIP = 5;
const ROOMY = 28;

/** The ends of a span after the one at `side` (0 near, 1 far, 0.5 neither) goes to `to`. They may cross, but not meet. */
function stretched(start: number, length: number, side: number, to: number): [start: number, length: number] {
  if (side === 0.5) return [start, length];
  const fixed = side === 0 ? start + length : start;
  const end = to === fixed ? fixed + (side === 0 ? -1 : 1) : to;
  return [Math.min(fixed, end), Math.abs(end - fixed)];
}

function sizeHandle(document: AtlasDocument, region: Region, side: Point): Handle {
  const rect = storedRect(region);
  const pointAt = (x: number, y: number): Point => ({ x: rect.x + rect.width * x, y: rect.y + rect.height * y });
  const at = pointAt(side.x, side.y);
  const begin = (start: Pointer): Drag =>
    reshaping(document, (pointer) => {
      const pixel = { x: at.x + pointer.pixel.x - start.pixel.x, y: at.y + pointer.pixel.y - start.pixel.y };
      const to = snappedPoint(document, { ...pointer, pixel }, document.state.selection);
      const [[x, width], [y, height]] = [
        stretched(rect.x, rect.width, side.x, to.x),
        stretched(rect.y, rect.height, side.y, to.y),
      ];
      return () => placedAt(region, { x, y, width, height });
    });
  if (side.x === 0.5)
    return { kind: 'size', at, begin, cursor: 'ns-resize', line: [pointAt(0, side.y), pointAt(1, side.y)] };
  if (side.y === 0.5)
    return { kind: 'size', at, begin, cursor: 'ew-resize', line: [pointAt(side.x, 0), pointAt(side.x, 1)] };
  return { kind: 'size', at, begin, cursor: side.x === side.y ? 'nwse-resize' : 'nesw-resize' };
}

function pivotHandle(document: AtlasDocument, region: Region, pivot: Point): Handle {
  const { sourceWidth, sourceHeight } = trimOf(region);
  // Half pixels, so that the centre of an odd size can be reached.
  const share = (position: number, side: number): number => Math.round(position * 2) / 2 / side;
  const begin = (): Drag =>
    reshaping(document, ({ pixel }) => {
      const { x, y } = pageToSprite(region, pixel);
      return () => ({ ...region, pivot: { x: share(x, sourceWidth), y: share(y, sourceHeight) } });
    });
  const at = spriteToPage(region, { x: pivot.x * sourceWidth, y: pivot.y * sourceHeight });
  return { kind: 'pivot', at, cursor: 'grab', begin };
}

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

function borderHandle(document: AtlasDocument, region: Region, borders: Borders, edge: keyof Borders): Handle {
  const { sourceWidth, sourceHeight } = trimOf(region);
  const isUpright = edge === 'left' || edge === 'right';
  const length = isUpright ? sourceWidth : sourceHeight;
  const fromEdge = (position: number): number => (edge === 'left' || edge === 'top' ? position : length - position);
  const across = fromEdge(borders[edge]);
  const pointAt = (share: number): Point =>
    spriteToPage(region, isUpright ? { x: across, y: share * sourceHeight } : { x: share * sourceWidth, y: across });
  const begin = (): Drag =>
    reshaping(document, ({ pixel }) => {
      const position = Math.round(pageToSprite(region, pixel)[isUpright ? 'x' : 'y']);
      const inset = clamp(fromEdge(position), 0, length - borders[OPPOSITE[edge]]);
      return () => ({ ...region, borders: fittedBorders({ ...borders, [edge]: inset }, region) });
    });
  const line: [Point, Point] = [pointAt(0), pointAt(1)];
  // Off the middle, where the size handle is.
  return {
    kind: 'border',
    at: pointAt(0.4),
    line,
    cursor: line[0].x === line[1].x ? 'col-resize' : 'row-resize',
    begin,
  };
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const EDGES = [
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
];

/** In the order in which they take the pointer. */
export function handlesOf(document: AtlasDocument): Handle[] {
  const [region] = document.state.selection.size === 1 ? document.selected : [];
  if (!region) return [];
  const sizes = (sides: number[][]): Handle[] => sides.map(([x, y]) => sizeHandle(document, region, { x, y }));
  if (Math.min(region.width, region.height) * viewOf(document).zoom < ROOMY) return sizes(CORNERS);
  const { pivot, borders } = region;
  return [
    ...sizes(CORNERS),
    ...(pivot ? [pivotHandle(document, region, pivot)] : []),
    ...sizes(EDGES),
    ...(borders ? Object.values(OPPOSITE).map((edge) => borderHandle(document, region, borders, edge)) : []),
  ];
}

export function handleAt(document: AtlasDocument, { x, y }: PixelPoint): Handle | undefined {
  const handles = handlesOf(document);
  const { zoom } = viewOf(document);
  // A region that is tiny on screen must still have a middle to be moved by.
  const [region] = handles.length > 0 ? document.selected : [];
  const reach = Math.min(GRIP / zoom, region ? Math.max(region.width, region.height) / 3 : 0);
  const isNear = (from: Point, to: Point): boolean =>
    Math.abs(x - clamp(x, Math.min(from.x, to.x), Math.max(from.x, to.x))) <= reach &&
    Math.abs(y - clamp(y, Math.min(from.y, to.y), Math.max(from.y, to.y))) <= reach;
  return handles.find(({ at }) => isNear(at, at)) ?? handles.find(({ line }) => line && isNear(...line));
}
