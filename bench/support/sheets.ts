import type { Rect } from '../../src/core/geometry';
import { createImage, pixelsOf } from '../../src/core/image/image';

/** A square sheet of `across` x `across` shaded ellipses, of varied size and place. */
export function blobSheet(side: number, across: number) {
  const image = createImage(side, side);
  const pixels = pixelsOf(image);
  const pitch = Math.floor(side / across);
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const rects = Array.from({ length: across * across }, (_, index): Rect => {
    const [width, height] = [0, 0].map(() => pitch - 2 - random(pitch >> 1));
    const x = (index % across) * pitch + random(pitch - width - 1);
    const y = Math.floor(index / across) * pitch + random(pitch - height - 1);
    const colour = 0xff000000 | random(0x1000000);
    for (let v = 0; v < height; v++) {
      for (let u = 0; u < width; u++) {
        const distance = ((2 * u + 1) / width - 1) ** 2 + ((2 * v + 1) / height - 1) ** 2;
        if (distance <= 1) pixels[(y + v) * side + x + u] = colour ^ (Math.floor(distance * 6) * 0x0a0a0a);
      }
    }
    return { x, y, width, height };
  });
  return { image, rects };
}
