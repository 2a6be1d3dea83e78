import { z } from 'zod';
import { packSettingsSchema } from '../core/pack/settings-schema';
import type { PackProgress, PackSummary } from '../core/pack/summary';
import type { Failure } from './failure';
import { returning } from './method';

/** The window names each of its packs. */
const packId = z.string().max(100);

export const packMethods = {
  /** Packs now, and again whenever a sprite changes. `replace` agrees to overwrite files that no pack wrote. */
  pack: returning()(z.object({ id: packId, job: packSettingsSchema, replace: z.boolean() })),
  /** Ends the run under way; the watch goes on. */
  cancelPack: returning()(packId),
  stopPack: returning()(packId),
};

export type PackState =
  | { kind: 'running'; progress?: PackProgress }
  /** A draft has the final pixels, in pages that are still being compressed. */
  | { kind: 'packed'; summary: PackSummary; isDraft: boolean }
  | { kind: 'cancelled' }
  | { kind: 'failed'; failure: Failure; wouldReplace: boolean };

export interface PackEvents {
  packChanged(id: string, state: PackState): void;
}
