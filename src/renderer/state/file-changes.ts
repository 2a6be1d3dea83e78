import { callHost, onHostEvent } from '../host/client';

type Listener = (path: string) => void;

const watched = new Map<string, Promise<void>>();
const editListeners = new Set<Listener>();

/** Resolves once changes to this file, or to this folder's entries, are reported. */
export function watchPath(path: string): Promise<void> {
  const watching = watched.get(path) ?? callHost('watch', [path]).catch(() => undefined);
  watched.set(path, watching);
  return watching;
}

/** For a path that was outside the opened folder when it was first asked for. */
export function watchAgain(path: string): Promise<void> {
  watched.delete(path);
  return watchPath(path);
}

export function announceEdit(path: string): void {
  for (const listener of editListeners) listener(path);
}

/** Calls back when `workspaceFiles` may give something new for a path: after an edit in a tab or a change on disk. */
export function onFileChanged(listener: Listener): () => void {
  editListeners.add(listener);
  return () => void editListeners.delete(listener);
}

/** Calls back after a change on disk, and for everything watched after a lost connection. */
export function onDiskChanged(listener: Listener): () => void {
  const stops = [
    onHostEvent('fileChanged', listener),
    onHostEvent('connectionChanged', (connected) => connected && [...watched.keys()].forEach((path) => listener(path))),
  ];
  return () => stops.forEach((stop) => stop());
}

onHostEvent(
  'connectionChanged',
  (connected) => connected && [...watched.keys()].forEach((path) => void watchAgain(path)),
);
onDiskChanged(announceEdit);
