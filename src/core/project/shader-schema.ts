import { z } from 'zod';
import { limits } from '../limits';
import { filePath } from './file-path';

/** Whatever is left out follows the shader's dialect. */
const sampling = {
  filter: z.enum(['nearest', 'linear', 'mipmap']).optional(),
  wrap: z.enum(['clamp', 'repeat', 'mirror']).optional(),
  /** Turns the picture over, compared with upright for the dialect. */
  flip: z.boolean().optional(),
  premultiply: z.boolean().optional(),
};

const shape = z.enum(['2d', 'cube', '3d']).default('2d');

export const inputSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('scene'), ...sampling }),
  z.strictObject({ kind: z.literal('image'), image: filePath, ...sampling }),
  z.strictObject({ kind: z.literal('region'), atlas: filePath, region: z.string(), ...sampling }),
  z.strictObject({ kind: z.literal('buffer'), buffer: z.string(), ...sampling }),
  z.strictObject({ kind: z.literal('keyboard'), ...sampling }),
  /** Reads as black, like a Shadertoy channel with nothing in it. */
  z.strictObject({ kind: z.literal('none'), ...sampling }),
  /** One of our generated textures: a stand-in for a Shadertoy stock texture, or a placeholder. */
  z.strictObject({ kind: z.literal('stock'), stock: z.string(), shape, ...sampling }),
]);

export const uniformValuesSchema = z.record(z.string(), z.array(z.number()));

const pass = {
  shader: filePath,
  vertex: filePath.optional(),
  /** By sampler name. */
  inputs: z.record(z.string(), inputSchema).default({}),
};

export const shaderUseSchema = z.strictObject({
  ...pass,
  dialect: z.string().optional(),
  uniforms: uniformValuesSchema.default({}),
  /** The vec2 uniforms that follow the touch point. */
  touch: z.array(z.string()).default([]),
});

const bufferSchema = z.strictObject({ name: z.string().min(1), ...pass });

/** A full-frame shader. Its buffers run first, in order, and share its dialect, Common and uniform values. */
export const effectSchema = shaderUseSchema.extend({
  enabled: z.boolean().default(true),
  common: filePath.optional(),
  buffers: z.array(bufferSchema).max(limits.passes).default([]),
});

export type Input = z.output<typeof inputSchema>;
export type UniformValues = z.output<typeof uniformValuesSchema>;
export type ShaderUse = z.output<typeof shaderUseSchema>;
export type Effect = z.output<typeof effectSchema>;
