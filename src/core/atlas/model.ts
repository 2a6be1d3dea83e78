import type { Point, Rect, Size } from '../geometry';

/** Keys of a JSON atlas that mean nothing to us, kept so that Save gives them back. */
export type UnknownKeys = Record<string, unknown>;

export interface Page extends Size {
  /** Absolute once loaded; writers make it relative to the data file. */
  image: string;
  premultiplied?: boolean;
}

/** Degrees by which the stored pixels are turned clockwise. libGDX's counter-clockwise turn is 270. */
export type Rotation = 0 | 90 | 180 | 270;

/** Where the content lies in the sprite's original frame, and that frame's size. */
export interface Trim {
  left: number;
  top: number;
  sourceWidth: number;
  sourceHeight: number;
}

/** Nine-slice insets from the edges of the untrimmed sprite. */
export interface Borders {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** `x` and `y` are the stored pixels' top left on the page; `width` and `height` are upright and trimmed. */
export interface Region extends Rect {
  /** Unique in its atlas and never saved: names may repeat or change. */
  id: number;
  name: string;
  /** Index into `Atlas.pages`. */
  page: number;
  rotation: Rotation;
  trim?: Trim;
  /** 0..1 of the untrimmed sprite, from its top left. */
  pivot?: Point;
  borders?: Borders;
  /** libGDX's `pad`: the content insets of a nine-slice. */
  padding?: Borders;
  unknown?: UnknownKeys;
}

export type Direction = 'forward' | 'reverse' | 'pingpong';

export interface AnimationFrame {
  /** A `Region.id`. */
  region: number;
  /** Milliseconds; DEFAULT_FRAME_DURATION when absent. */
  duration?: number;
}

export interface Animation {
  name: string;
  frames: AnimationFrame[];
  direction: Direction;
}

export interface Atlas {
  pages: Page[];
  regions: Region[];
  animations: Animation[];
  unknown?: { root?: UnknownKeys; meta?: UnknownKeys };
}

export const DEFAULT_FRAME_DURATION = 100;

/** The rectangle that a region covers on its page. */
export function storedRect({ x, y, width, height, rotation }: Region): Rect {
  return rotation % 180 === 0 ? { x, y, width, height } : { x, y, width: height, height: width };
}

/** The region's trim, or the one that trims nothing. */
export function trimOf(region: Region): Trim {
  return region.trim ?? { left: 0, top: 0, sourceWidth: region.width, sourceHeight: region.height };
}
