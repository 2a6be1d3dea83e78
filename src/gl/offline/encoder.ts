import type { OutputFile } from '../../core/files';
import type { Size } from '../../core/geometry';
import type { RgbaImage } from '../../core/image/image';
import type { RenderFormat } from '../../core/project/show';

export interface Encoder {
  add(frame: RgbaImage): void | Promise<void>;
  finish(): Promise<OutputFile['content'][]>;
  /** Frees what an unfinished job holds. */
  cancel?(): Promise<void>;
}

function collector(): Encoder {
  const frames: RgbaImage[] = [];
  return { add: (frame) => void frames.push(frame), finish: async () => frames };
}

/** The codecs are large, so each is loaded when it is first wanted. */
export const encoders: Record<RenderFormat, (size: Size, fps: number) => Promise<Encoder>> = {
  png: async () => collector(),
  frames: async () => collector(),
  gif: async (_size, fps) => (await import('./gif')).gifEncoder(fps),
  webm: async (size, fps) => (await import('./video')).videoEncoder('webm', size, fps),
  mp4: async (size, fps) => (await import('./video')).videoEncoder('mp4', size, fps),
};
