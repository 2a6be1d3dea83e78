import type { Rect } from '../geometry';

const ALPHA = 0xff00_0000 | 0;

/** The mean colour, with no alpha, of the visible pixels in a block. */
function meanColour(
  pixels: Int32Array,
  stride: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number {
  let count = 0;
  let redAndBlue = 0;
  let green = 0;
  for (let row = top * stride; row <= bottom * stride; row += stride) {
    for (let index = row + left; index <= row + right; index++) {
      const pixel = pixels[index];
      if ((pixel & ALPHA) === 0) continue;
      count++;
      redAndBlue += pixel & 0xff_00ff;
      green += (pixel >> 8) & 0xff;
    }
  }
  return ((redAndBlue & 0xffff) / count) | ((green / count) << 8) | (((redAndBlue >> 16) / count) << 16);
}

/**
 * Gives each transparent pixel in `area` that touches a visible pixel of `sprite` the colour of those that it touches.
 * Linear filtering reads no further than that. `area` is `sprite`, or up to one pixel more on each side.
 */
export function bleed(pixels: Int32Array, stride: number, sprite: Rect, area: Rect): void {
  const firstX = sprite.x;
  const lastX = sprite.x + sprite.width - 1;
  const lastY = sprite.y + sprite.height - 1;
  const endX = area.x + area.width;
  for (let y = area.y; y < area.y + area.height; y++) {
    const top = Math.max(y - 1, sprite.y);
    const bottom = Math.min(y + 1, lastY);
    const above = top * stride;
    const below = bottom * stride;
    const row = y * stride;
    // The alpha of the columns behind, at and ahead of x: each is read once as the three slide along.
    let behind = 0;
    let here = area.x < firstX ? 0 : pixels[above + firstX] | pixels[row + firstX] | pixels[below + firstX];
    for (let x = area.x; x < endX; x++) {
      const ahead = x < lastX ? pixels[above + x + 1] | pixels[row + x + 1] | pixels[below + x + 1] : 0;
      if ((pixels[row + x] & ALPHA) === 0 && ((behind | here | ahead) & ALPHA) !== 0) {
        pixels[row + x] = meanColour(pixels, stride, Math.max(x - 1, firstX), top, Math.min(x + 1, lastX), bottom);
      }
      behind = here;
      here = ahead;
    }
  }
}
