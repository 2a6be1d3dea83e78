import { readFileSync } from 'node:fs';
import { dirname } from 'pathe';
import type { RgbaImage } from '../../src/core/image/image';
import { paint, pixelAt, readPng } from '../support/files';

/** The first animation of an unrotated JSON sheet, each frame untrimmed. It shares no code with our readers. */
export function framesOfSheet(path: string): RgbaImage[] {
  const { frames, animations, meta } = JSON.parse(readFileSync(path, 'utf8'));
  const page = readPng(`${dirname(path)}/${meta.image}`);
  return Object.values<string[]>(animations)[0].map((name) => {
    const { frame, spriteSourceSize, sourceSize } = frames[name];
    return paint(sourceSize.w, sourceSize.h, (x, y) => {
      const [u, v] = [x - spriteSourceSize.x, y - spriteSourceSize.y];
      const pixel = u >= 0 && v >= 0 && u < frame.w && v < frame.h ? pixelAt(page, frame.x + u, frame.y + v) : [];
      return pixel[3] > 0 ? pixel : [0, 0, 0, 0];
    });
  });
}

/** How many pixels' worth of alpha it has. */
export function coverage({ data }: RgbaImage) {
  return data.reduce((sum, value, index) => (index % 4 === 3 ? sum + value / 255 : sum), 0);
}
