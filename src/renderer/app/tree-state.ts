import { dirname, join } from 'pathe';
import { create } from 'zustand';
import type { FolderEntry } from '../../core/files';
import { hostFiles } from '../host/files';
import { onDiskChanged, watchPath } from '../state/file-changes';
import { visibleEntries } from '../ui/folder-entries';

type Folders = ReadonlyMap<string, FolderEntry[]>;

export interface TreeRow {
  path: string;
  depth: number;
  isFolder: boolean;
  expanded: boolean;
}

/** Many files often change at once; their folder is listed once for all of them. */
const RELIST_MS = 60;

/** The entries of each expanded folder. */
export const useFolders = create<Folders>(() => new Map());

export async function expandFolder(folder: string): Promise<void> {
  void watchPath(folder);
  const entries = visibleEntries(await hostFiles.list(folder));
  useFolders.setState((folders) => new Map(folders).set(folder, entries), true);
}

export function collapseFolder(folder: string): void {
  useFolders.setState((folders) => new Map([...folders].filter(([path]) => path !== folder)), true);
}

/** Expands the root and the folders down to `path`. */
export async function revealInTree(root: string, path = root): Promise<void> {
  if (!useFolders.getState().has(root)) await expandFolder(root);
  for (let folder = dirname(path); folder.startsWith(`${root}/`); folder = dirname(folder)) {
    // A tab that was never saved may lie in a folder that does not exist yet.
    if (!useFolders.getState().has(folder)) await expandFolder(folder).catch(() => undefined);
  }
}

export function treeRows(folders: Folders, folder: string, depth = 0): TreeRow[] {
  return (folders.get(folder) ?? []).flatMap(({ name, isFolder }) => {
    const path = join(folder, name);
    return [{ path, depth, isFolder, expanded: folders.has(path) }, ...treeRows(folders, path, depth + 1)];
  });
}

const stale = new Set<string>();

function relist(folder: string): void {
  if (stale.has(folder) || !useFolders.getState().has(folder)) return;
  stale.add(folder);
  setTimeout(() => {
    stale.delete(folder);
    if (useFolders.getState().has(folder)) expandFolder(folder).catch(() => collapseFolder(folder));
  }, RELIST_MS);
}

onDiskChanged((path) => [path, dirname(path)].forEach(relist));
