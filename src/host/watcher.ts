import { watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join } from 'pathe';
import { realPath } from './access';
import { isFolder } from './read';

/** Editors save in several steps: truncate then write, or write then rename. */
const SETTLE_MS = 15;

/**
 * Returns a function that adds files and folders to watch; a folder reports its own entries only.
 * A file is watched through its folder, because a watch on the file itself ends with the first atomic save.
 */
export function createWatcher(changed: (path: string) => void, stop: AbortSignal): (paths: readonly string[]) => void {
  const folders = new Map<string, FSWatcher>();
  // From the real path to each name that the caller knows it by.
  const namesByTarget = new Map<string, Set<string>>();
  const settling = new Map<string, NodeJS.Timeout>();

  function report(path: string): void {
    clearTimeout(settling.get(path));
    const settled = (): void => {
      settling.delete(path);
      if (!stop.aborted) changed(path);
    };
    settling.set(path, setTimeout(settled, SETTLE_MS));
  }

  function onEntry(folder: string, name: string): void {
    const entry = join(folder, name);
    for (const path of namesByTarget.get(entry) ?? []) report(path);
    for (const path of namesByTarget.get(folder) ?? []) report(join(path, name));
    if (folders.has(entry) || name === basename(folder)) renewBelow(folders.has(entry) ? entry : folder);
    else if (isFolder(entry)) renewBelow(entry);
  }

  /** A folder that was removed and made again, as by a checkout or a build, needs a new watch. */
  function renewBelow(top: string): void {
    const isBelow = (path: string): boolean => path === top || path.startsWith(`${top}/`);
    for (const [folder, watcher] of folders) {
      if (!isBelow(folder)) continue;
      watcher.close();
      folders.delete(folder);
    }
    for (const [target, names] of namesByTarget) {
      if (!isBelow(target)) continue;
      watchTarget(target);
      names.forEach(report);
    }
  }

  function watchTarget(target: string): void {
    let folder = target;
    while (!isFolder(folder) && folder !== dirname(folder)) folder = dirname(folder);
    if (folders.has(folder) || stop.aborted) return;
    try {
      const watcher = watch(folder, (_event, name) => name && onEntry(folder, name));
      folders.set(
        folder,
        watcher.on('error', () => folders.delete(folder)),
      );
    } catch {
      // Unreadable or gone: reading it gives the message, and a save still compares stamps.
    }
  }

  stop.addEventListener('abort', () => folders.forEach((watcher) => watcher.close()));
  return (paths) => {
    for (const path of paths) {
      const target = realPath(path);
      namesByTarget.set(target, (namesByTarget.get(target) ?? new Set<string>()).add(path));
      watchTarget(target);
    }
  };
}
