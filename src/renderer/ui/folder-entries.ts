import type { FolderEntry } from '../../core/files';
import { compareNatural } from '../../core/natural-order';

/** Folders first, in natural order, without hidden entries. */
export function visibleEntries(entries: readonly FolderEntry[]): FolderEntry[] {
  const shown = entries.filter(({ name }) => !name.startsWith('.'));
  return shown.toSorted((a, b) => Number(b.isFolder) - Number(a.isFolder) || compareNatural(a.name, b.name));
}
