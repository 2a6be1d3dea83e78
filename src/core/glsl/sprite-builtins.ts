import { storedRect, trimOf, type Region, type Rotation } from '../atlas/model';
import type { Size } from '../geometry';

/** A shader gets each one by using its name, declared or not. */
export const spriteBuiltins = {
  v_spriteCoord: { type: 'vec2', doc: '0 to 1 across the upright, untrimmed sprite, from its top left.' },
  spriteTexture: { type: 'vec4', doc: "The sprite's straight-alpha colour at a sprite coordinate; clear outside it." },
  u_spriteSize: { type: 'vec2', doc: "The sprite's untrimmed size in pixels." },
} as const;

/** Where a sprite's pixels lie on its page, whose v runs down. */
export interface SpriteFrame {
  /** `u_spriteSize`. */
  size: [number, number];
  /** `fs_spriteOrigin`: the UV of the upright content's top left corner. */
  origin: [number, number];
  /** `fs_spriteAxes`: the UV step for one sprite pixel to the right, then for one pixel down. */
  axes: [number, number, number, number];
  /** `fs_spriteContent`: left, top, width and height of what is left after trimming, in sprite pixels. */
  content: [number, number, number, number];
}

/** For each turn, the cosine and sine, and the corner of the stored rectangle that holds the sprite's top left. */
const TURNS: Record<Rotation, [number, number, number, number]> = {
  0: [1, 0, 0, 0],
  90: [0, 1, 1, 0],
  180: [-1, 0, 1, 1],
  270: [0, -1, 0, 1],
};

export function spriteFrame(region: Region, page: Size): SpriteFrame {
  const { left, top, sourceWidth, sourceHeight } = trimOf(region);
  const stored = storedRect(region);
  const [cos, sin, right, bottom] = TURNS[region.rotation];
  return {
    size: [sourceWidth, sourceHeight],
    origin: [(stored.x + right * stored.width) / page.width, (stored.y + bottom * stored.height) / page.height],
    axes: [cos / page.width, sin / page.height, -sin / page.width, cos / page.height],
    content: [left, top, region.width, region.height],
  };
}

interface SpriteTextureOptions {
  /** The name of the page's sampler. */
  page: string;
  lookUp: 'texture' | 'texture2D';
  /** A qualifier, or a macro that gives one. */
  precision: string;
  /** Blends the four nearest pixels. The sampler's own filter would reach into a neighbour. */
  smooth?: boolean;
  premultipliedPage?: boolean;
}

/**
 * `spriteTexture`, for GLSL ES 1.00 and 3.00. The page's sampler and the four values of a SpriteFrame must be
 * declared before it. A clear pixel has no colour, because trimming and bleeding would each give it another.
 * Under half a step of alpha counts as clear: an engine's linear filter can leak that much.
 */
export function spriteTextureGlsl(options: SpriteTextureOptions): string {
  const { page, lookUp, precision, smooth, premultipliedPage } = options;
  const [vec2, vec4] = [`${precision} vec2`, `${precision} vec4`];
  const texel = `${vec4} fs_spriteTexel(${vec2} pixel) {
  pixel += 0.5 - fs_spriteContent.xy;
  ${vec4} colour = ${lookUp}(${page}, fs_spriteOrigin + pixel.x * fs_spriteAxes.xy + pixel.y * fs_spriteAxes.zw);
  bool inside = all(greaterThan(pixel, vec2(0.0))) && all(lessThan(pixel, fs_spriteContent.zw));
  return inside && colour.a > 0.002 ? ${premultipliedPage ? 'vec4(colour.rgb / colour.a, colour.a)' : 'colour'} : vec4(0.0);
}`;
  const nearest = `  return fs_spriteTexel(floor(coord * u_spriteSize));`;
  const blended = `  ${vec2} pixel = coord * u_spriteSize - 0.5;
  ${vec4} sum = vec4(0.0);
  for (int corner = 0; corner < 4; corner++) {
    ${vec2} tap = floor(pixel) + vec2(corner - corner / 2 * 2, corner / 2);
    ${vec2} share = 1.0 - abs(tap - pixel);
    ${vec4} colour = fs_spriteTexel(tap);
    sum += vec4(colour.rgb, 1.0) * colour.a * share.x * share.y;
  }
  return sum.a > 0.002 ? vec4(sum.rgb / sum.a, sum.a) : vec4(0.0);`;
  return `${texel}\n\n${vec4} spriteTexture(${vec2} coord) {\n${smooth ? blended : nearest}\n}\n`;
}
