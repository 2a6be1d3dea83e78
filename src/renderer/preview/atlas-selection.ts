import { create } from 'zustand';
import type { Atlas } from '../../core/atlas/model';

interface OpenAtlases {
  /** By the path that each is saved at, or would be. Their unsaved edits show wherever they are drawn. */
  atlases: ReadonlyMap<string, Atlas>;
  /** By the same path. With nothing selected, the preview shows all of an atlas's sprites. */
  selections: ReadonlyMap<string, AtlasSelection>;
}

export type AtlasSelection = { region: string } | { animation: string };

export const useOpenAtlases = create<OpenAtlases>(() => ({ atlases: new Map(), selections: new Map() }));

function withEntry<Value>(map: ReadonlyMap<string, Value>, path: string, value?: Value): Map<string, Value> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(path);
  else copy.set(path, value);
  return copy;
}

/** The atlas editor calls this after each change of content or selection, and with the path alone when it closes. */
export function previewAtlas(path: string, atlas?: Atlas, selection?: AtlasSelection): void {
  useOpenAtlases.setState(({ atlases, selections }) => ({
    atlases: withEntry(atlases, path, atlas),
    selections: withEntry(selections, path, selection),
  }));
}
