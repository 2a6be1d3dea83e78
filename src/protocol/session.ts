import { z } from 'zod';
import { pathSchema } from './files';
import { returning } from './method';

/** Unsaved work, kept in the user's data folder until it is saved or discarded. */
export const draftSchema = z.object({
  path: pathSchema,
  kind: z.string(),
  content: z.string(),
  source: pathSchema.optional(),
  untitled: z.boolean(),
  faithful: z.boolean(),
  /** The stamp of the file that the edits began from. */
  stamp: z.string().nullable(),
});

export type Draft = z.infer<typeof draftSchema>;

export interface Launch {
  /** What the user named when starting Fragsheet. */
  paths: string[];
  /** The read-only folder that holds `samples` and `shaders`. */
  resources: string;
  home: string;
  /** Values stored by `remember`. */
  memory: Record<string, unknown>;
  /** Left by windows that are gone. */
  drafts: Draft[];
}

export const sessionMethods = {
  launch: returning<Launch>()(z.undefined()),
  remember: returning()(z.object({ key: z.string().regex(/^[a-zA-Z-]{1,40}$/), value: z.unknown() })),
  keepDraft: returning()(draftSchema),
  dropDraft: returning()(pathSchema),
  /** Copies the samples to a writable folder, once, and returns that folder. */
  copySamples: returning<string>()(z.undefined()),
};
