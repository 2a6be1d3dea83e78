import { create } from 'zustand';
import { callHost } from '../host/client';
import { shellBridge } from '../host/transport';
import { recall, remember } from './launch';

const MOST_RECENT = 10;

/** Newest first. */
export const useRecent = create<readonly string[]>(() => recall<string[]>('recent', []));

export function addRecent(path: string): void {
  useRecent.setState((paths) => [path, ...paths.filter((other) => other !== path)].slice(0, MOST_RECENT), true);
  void remember('recent', useRecent.getState());
  if (shellBridge) void callHost('addRecent', path);
}
