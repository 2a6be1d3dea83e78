import type { Region } from '../atlas/model';
import type { PixelPoint } from '../coordinates';
import { containsPoint, type Point, type Rect, type Size } from '../geometry';
import type { Sprite } from '../project/scene-schema';

export type Placement = Pick<Sprite, 'x' | 'y' | 'scaleX' | 'scaleY' | 'rotation' | 'flipX' | 'flipY'>;

/** A region, or just the size of a loose image. */
export type Shape = Pick<Region, 'width' | 'height' | 'trim' | 'pivot'>;

const CENTRE: Point = { x: 0.5, y: 0.5 };
const RADIANS_PER_DEGREE = Math.PI / 180;

// Separate numbers rather than points: writeCorners runs for every sprite of every frame and must not allocate.
const fullWidth = (shape: Shape): number => shape.trim?.sourceWidth ?? shape.width;
const fullHeight = (shape: Shape): number => shape.trim?.sourceHeight ?? shape.height;
const pivotX = (shape: Shape): number => (shape.pivot ?? CENTRE).x * fullWidth(shape);
const pivotY = (shape: Shape): number => (shape.pivot ?? CENTRE).y * fullHeight(shape);

export function untrimmedSize(shape: Shape): Size {
  return { width: fullWidth(shape), height: fullHeight(shape) };
}

/**
 * Writes x and y, in stage pixels, of the upright sprite's left-top, left-bottom, right-top and right-bottom
 * corners at `offset`, `offset + stride` and so on. A flip reverses the winding.
 *
 * `untrimmed` spans the whole original frame, so that a shader can draw into the margin. For an animation,
 * `first` is its first frame: every frame puts its pivot where that one's lies.
 */
export function writeCorners(
  out: Float32Array | Float64Array,
  offset: number,
  stride: number,
  placement: Placement,
  shape: Shape,
  untrimmed: boolean,
  first: Shape = shape,
): void {
  const trim = untrimmed ? undefined : shape.trim;
  const left = (trim?.left ?? 0) - pivotX(shape);
  const top = (trim?.top ?? 0) - pivotY(shape);
  const width = untrimmed ? fullWidth(shape) : shape.width;
  const height = untrimmed ? fullHeight(shape) : shape.height;
  const angle = placement.rotation * RADIANS_PER_DEGREE;
  const cos = angle === 0 ? 1 : Math.cos(angle);
  const sin = angle === 0 ? 0 : Math.sin(angle);
  const scaleX = placement.flipX ? -placement.scaleX : placement.scaleX;
  const scaleY = placement.flipY ? -placement.scaleY : placement.scaleY;
  const x = placement.x + pivotX(first) + left * scaleX * cos - top * scaleY * sin;
  const y = placement.y + pivotY(first) + left * scaleX * sin + top * scaleY * cos;
  const acrossX = width * scaleX * cos;
  const acrossY = width * scaleX * sin;
  const downX = -height * scaleY * sin;
  const downY = height * scaleY * cos;
  out[offset] = x;
  out[offset + 1] = y;
  out[offset + stride] = x + downX;
  out[offset + stride + 1] = y + downY;
  out[offset + 2 * stride] = x + acrossX;
  out[offset + 2 * stride + 1] = y + acrossY;
  out[offset + 3 * stride] = x + acrossX + downX;
  out[offset + 3 * stride + 1] = y + acrossY + downY;
}

/** Where the pivot lies on the stage. Scale, rotation and flips leave it in place. */
export function pivotOnStage(placement: Placement, shape: Shape): PixelPoint {
  return { x: placement.x + pivotX(shape), y: placement.y + pivotY(shape) };
}

/** The pixel of the upright, untrimmed sprite that lies under a stage point. */
export function stageToSprite(point: PixelPoint, placement: Placement, shape: Shape): Point {
  const pivot = pivotOnStage(placement, shape);
  const angle = placement.rotation * RADIANS_PER_DEGREE;
  const across = (point.x - pivot.x) * Math.cos(angle) + (point.y - pivot.y) * Math.sin(angle);
  const down = (point.y - pivot.y) * Math.cos(angle) - (point.x - pivot.x) * Math.sin(angle);
  return {
    x: pivotX(shape) + (across / placement.scaleX) * (placement.flipX ? -1 : 1),
    y: pivotY(shape) + (down / placement.scaleY) * (placement.flipY ? -1 : 1),
  };
}

function contentRect({ width, height, trim }: Shape): Rect {
  return { x: trim?.left ?? 0, y: trim?.top ?? 0, width, height };
}

/** The trimmed-away margin does not count, so a click there reaches the sprite behind. */
export function hitsSprite(point: PixelPoint, placement: Placement, shape: Shape): boolean {
  return containsPoint(contentRect(shape), stageToSprite(point, placement, shape));
}
