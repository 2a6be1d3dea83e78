import { z } from 'zod';
import { formatNames } from '../formats/formats';
import { limits } from '../limits';
import { filePath } from '../project/file-path';
import { defaultPackSettings as defaults, settingLimits, type PackJob } from './settings';

const spacing = z.int().min(0).max(settingLimits.spacing);
const side = z.int().min(1).max(limits.imageSide);
const scale = z.number().min(settingLimits.leastScale).max(settingLimits.mostScale);

export const packSettingsSchema = z.strictObject({
  inputs: z.array(filePath),
  output: filePath,
  format: z.enum(formatNames).optional(),
  imageFormat: z.enum(['png', 'webp']).default(defaults.imageFormat),
  compress: z.boolean().default(defaults.compress),
  padding: spacing.default(defaults.padding),
  border: spacing.default(defaults.border),
  extrude: spacing.default(defaults.extrude),
  rotate: z.boolean().default(defaults.rotate),
  maxSize: side.default(defaults.maxSize),
  pot: z.boolean().default(defaults.pot),
  square: z.boolean().default(defaults.square),
  fixedSize: z.strictObject({ width: side, height: side }).optional(),
  trim: z.boolean().default(defaults.trim),
  alphaThreshold: z.int().min(0).max(settingLimits.alphaThreshold).default(defaults.alphaThreshold),
  dedupe: z.boolean().default(defaults.dedupe),
  bleed: z.boolean().default(defaults.bleed),
  premultiply: z.boolean().default(defaults.premultiply),
  animations: z.boolean().default(defaults.animations),
  scales: z.array(scale).min(1).max(settingLimits.scales).default(defaults.scales),
  scaleFilter: z.enum(['smooth', 'nearest']).default(defaults.scaleFilter),
}) satisfies z.ZodType<PackJob>;
