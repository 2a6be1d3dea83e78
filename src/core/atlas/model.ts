import type { Point, Rect, Size } from '../geometry';

/**
 * The keys of a JSON object in their order, so that Save gives back those that mean nothing to us.
 * These carry their value as JSON text; ours only hold their place.
 */
export type UnknownKeys = (readonly [key: string, json?: string])[];

export interface FileExtras {
  root?: UnknownKeys;
  meta?: UnknownKeys;
}

export interface Page extends Size {
  /** Absolute once loaded; writers make it relative to the data file. */
  image: string;
  premultiplied?: boolean;
  /** libGDX's `format`, `filter`, `repeat` and the like. */
  settings?: [key: string, value: string][];
  /** The file of its own that this page came from, in a JSON multipack. */
  dataFile?: string;
  unknown?: FileExtras;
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

/** A polygon-packed sprite's outline. Its rectangle may hold pieces of its neighbours. */
export interface Mesh {
  /** Pixels of the upright, untrimmed sprite. */
  vertices: Point[];
  /** Three indices a triangle. */
  triangles: number[];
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
  mesh?: Mesh;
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
  /** Stops at its end instead of looping. */
  once?: boolean;
}

export interface Atlas {
  pages: Page[];
  regions: Region[];
  animations: Animation[];
  /** Page pixels per design pixel; 1 when absent. */
  scale?: number;
  unknown?: FileExtras;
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

export function regionsOn({ regions }: Atlas, page: number): Region[] {
  return regions.filter((region) => region.page === page);
}
