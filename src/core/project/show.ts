import type { Size } from '../geometry';
import type { Picture } from './scene-schema';
import type { Project } from './schema';

/** What the engine draws. A pass's shader may be Java, Kotlin or C that holds one. */
export interface Show {
  project: Project;
  /**
   * Draws this picture alone, on a transparent stage of its untrimmed size, with the project's first enabled
   * effect as its sprite shader.
   */
  sprite?: Picture;
}

/** `png` gives the last frame and `frames` all of them, as straight-alpha pixels; the others give one encoded file. */
export type RenderFormat = 'png' | 'frames' | 'gif' | 'webm' | 'mp4';

export interface RenderJob extends Show {
  format: RenderFormat;
  /** Replaces the stage's size; a lone sprite is stretched to fill it. */
  size?: Size;
  /** The time uniform in the first frame. Each later frame adds the stage's speed over `fps`. */
  time: number;
  frames: number;
  fps: number;
  phone: boolean;
}
