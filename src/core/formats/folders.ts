import { dirname, join } from 'pathe';
import type { FileSource } from '../files';

/** The nearest folder above `path` that holds `marker`, a relative path. */
export async function folderHolding(
  marker: string,
  path: string,
  files: Pick<FileSource, 'exists'>,
): Promise<string | undefined> {
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    if (await files.exists(join(folder, marker))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}
