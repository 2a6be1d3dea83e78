import type { PixelPoint } from '../coordinates';
import { boundsOf } from '../atlas/rects';
import type { Point, Rect, Size } from '../geometry';
import { pivotOnStage, writeCorners, type Placement, type Shape } from './geometry';

export interface Placed {
  placement: Placement;
  shape: Shape;
}

/** The box that is drawn around a selection, with its handles. */
export interface Box extends Size {
  centre: PixelPoint;
  /** Degrees, clockwise. */
  rotation: number;
  /** What it turns around. */
  pivot: PixelPoint;
}

/** A side or a corner of a box: -1, 0 or 1 along each of its axes. */
export type Handle = Point;

export interface ScaleOptions {
  keepAspect: boolean;
  /** Otherwise the opposite side stays where it is. */
  aroundPivot: boolean;
}

export const SNAP_DEGREES = 15;

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Keeps the project file readable. */
const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

/** Around the sprite's content, in drawing order. */
export function outlineOf({ placement, shape }: Placed): PixelPoint[] {
  const corners = new Float64Array(8);
  writeCorners(corners, 0, 2, placement, shape, false);
  return [0, 4, 6, 2].map((at) => ({ x: corners[at], y: corners[at + 1] }));
}

export function boundsOnStage(items: readonly Placed[]): Rect {
  return boundsOf(items.flatMap(outlineOf).map(({ x, y }) => ({ x, y, width: 0, height: 0 })));
}

/** One sprite's box turns with it. Several share an upright one. */
export function boxAround(items: readonly Placed[]): Box {
  const { x, y, width, height } = boundsOnStage(items);
  const centre = { x: x + width / 2, y: y + height / 2 };
  if (items.length > 1) return { centre, width, height, rotation: 0, pivot: centre };
  const [{ placement, shape }] = items;
  return {
    centre,
    width: shape.width * Math.abs(placement.scaleX),
    height: shape.height * Math.abs(placement.scaleY),
    rotation: placement.rotation,
    pivot: pivotOnStage(placement, shape),
  };
}

export function handleOnStage(box: Box, handle: Handle): PixelPoint {
  return plus(box.centre, turned({ x: (handle.x * box.width) / 2, y: (handle.y * box.height) / 2 }, box.rotation));
}

export function movedBy({ x, y }: Placement, offset: Point): Point {
  return { x: rounded(x + offset.x, 2), y: rounded(y + offset.y, 2) };
}

/** Moves a sprite so that its pivot's offset from `anchor` is changed by `change`. */
function carried({ placement, shape }: Placed, anchor: PixelPoint, change: (offset: Point) => Point): Point {
  const offset = minus(pivotOnStage(placement, shape), anchor);
  return movedBy(placement, minus(change(offset), offset));
}

export function rotatedAround(item: Placed, pivot: PixelPoint, degrees: number): Partial<Placement> {
  const total = item.placement.rotation + degrees;
  const rotation = rounded(total - 360 * Math.ceil((total - 180) / 360), 2);
  return { ...carried(item, pivot, (offset) => turned(offset, degrees)), rotation };
}

/** `factor` is along the axes of a box that is turned by `rotation`. */
export function scaledAround(item: Placed, anchor: PixelPoint, factor: Point, rotation = 0): Partial<Placement> {
  const stretch = (offset: Point): Point => {
    const { x, y } = turned(offset, -rotation);
    return turned({ x: x * factor.x, y: y * factor.y }, rotation);
  };
  const { scaleX, scaleY } = item.placement;
  return {
    ...carried(item, anchor, stretch),
    scaleX: Number((scaleX * factor.x).toPrecision(5)),
    scaleY: Number((scaleY * factor.y).toPrecision(5)),
  };
}

/** What dragging a handle by `offset` does. The box never shrinks below a pixel. */
export function scaleByHandle(
  box: Box,
  handle: Handle,
  offset: Point,
  options: ScaleOptions,
): { anchor: PixelPoint; factor: Point } {
  const anchor = options.aroundPivot ? box.pivot : handleOnStage(box, { x: -handle.x, y: -handle.y });
  const reach = turned(minus(handleOnStage(box, handle), anchor), -box.rotation);
  const arm = { x: reach.x * Math.abs(handle.x), y: reach.y * Math.abs(handle.y) };
  const pull = turned(offset, -box.rotation);
  const grown = (along: number, squaredLength: number, side: number): number =>
    squaredLength < 1e-6 ? 1 : Math.max(1 + along / squaredLength, Math.min(1, 1 / side));
  if (options.keepAspect) {
    const even = grown(pull.x * arm.x + pull.y * arm.y, arm.x ** 2 + arm.y ** 2, Math.min(box.width, box.height));
    return { anchor, factor: { x: even, y: even } };
  }
  const factor = { x: grown(pull.x * arm.x, arm.x ** 2, box.width), y: grown(pull.y * arm.y, arm.y ** 2, box.height) };
  return { anchor, factor };
}

/** Degrees by which a drag from one point to another turns a box, ending on a multiple of `step`. */
export function turnByDrag(box: Box, from: PixelPoint, to: PixelPoint, step: number): number {
  const bearing = ({ x, y }: PixelPoint): number => (Math.atan2(y - box.pivot.y, x - box.pivot.x) * 180) / Math.PI;
  return Math.round((box.rotation + bearing(to) - bearing(from)) / step) * step - box.rotation;
}
