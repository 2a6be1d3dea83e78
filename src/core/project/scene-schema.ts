import { z } from 'zod';
import { limits } from '../limits';
import { filePath } from './file-path';
import { uniformValuesSchema } from './shader-schema';

/** Straight-alpha RGBA, 0..1. */
const colour = z.tuple([z.number(), z.number(), z.number(), z.number()]);

const pictureSchema = z.union([
  z.strictObject({ image: filePath }),
  z.strictObject({ atlas: filePath, region: z.string() }),
  z.strictObject({ atlas: filePath, animation: z.string() }),
]);

/**
 * `x` and `y` place the top left of the untrimmed sprite, in stage pixels. Scale, rotation and flips then
 * act around the region's pivot, or its centre when it has none.
 */
export const spriteSchema = z.strictObject({
  picture: pictureSchema,
  x: z.number().default(0),
  y: z.number().default(0),
  scaleX: z.number().default(1),
  scaleY: z.number().default(1),
  /** Degrees, clockwise. */
  rotation: z.number().default(0),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  tint: colour.default([1, 1, 1, 1]),
  /** Seconds by which its animation runs ahead. */
  timeOffset: z.number().default(0),
  /** A key of the project's `materials`. */
  material: z.string().optional(),
  /** Overrides the material's values for this sprite. */
  uniforms: uniformValuesSchema.optional(),
});

export const sceneSchema = z.strictObject({
  background: colour.default([0.098, 0.627, 0.878, 1]),
  /** Stretched over the stage, above the background colour. */
  image: filePath.optional(),
  /** How scaled and turned sprites are sampled, unless a material's input says otherwise. */
  filter: z.enum(['nearest', 'linear', 'mipmap']).default('nearest'),
  /** Back to front. */
  sprites: z.array(spriteSchema).max(limits.sceneSprites).default([]),
});

export type Colour = z.output<typeof colour>;
export type Picture = z.output<typeof pictureSchema>;
export type Sprite = z.output<typeof spriteSchema>;
export type Scene = z.output<typeof sceneSchema>;

/** The same text for the same picture. */
export function pictureKey(picture: Picture): string {
  if ('image' in picture) return picture.image;
  return 'region' in picture ? `${picture.atlas}\0r${picture.region}` : `${picture.atlas}\0a${picture.animation}`;
}
