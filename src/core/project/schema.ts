import { z } from 'zod';
import { limits } from '../limits';
import { packSettingsSchema } from '../pack/settings-schema';
import { filePath } from './file-path';
import { effectSchema, shaderUseSchema } from './shader-schema';
import { sceneSchema } from './scene-schema';

export const PROJECT_VERSION = 1;

const side = z.int().min(1).max(limits.imageSide);

const stageSchema = z.strictObject({
  width: side.default(800),
  height: side.default(480),
  speed: z.number().min(0).default(1),
  restartOnTouch: z.boolean().default(false),
});

const exportSchema = z.strictObject({ target: z.string(), folder: filePath });

export const projectSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(PROJECT_VERSION),
  stage: stageSchema.prefault({}),
  /** Without one, effects run over the built-in sample picture. */
  scene: sceneSchema.optional(),
  /** Shaders that sprites refer to by name, so that many sprites share one set-up and one draw call. */
  materials: z.record(z.string(), shaderUseSchema).default({}),
  /** Run in order; each one's scene input is the picture so far. */
  effects: z.array(effectSchema).max(limits.passes).default([]),
  pack: packSettingsSchema.optional(),
  export: exportSchema.optional(),
});

/** In memory every path is absolute; in the file it is relative to the file. */
export type Project = z.output<typeof projectSchema>;
export type Stage = Project['stage'];

export function createProject(parts: Omit<z.input<typeof projectSchema>, 'version'> = {}): Project {
  return projectSchema.parse({ version: PROJECT_VERSION, ...parts });
}
