import { useEffect } from 'react';
import { loadAtlas } from '../../core/formats/load';
import { hostFiles } from '../host/files';
import { previewAtlas } from '../preview/atlas-selection';
import type { AtlasSummary } from '../../core/pack/summary';

/** Has the preview show the packed sprites while the tab of the project at `path` is the active one. */
export function useSpritesInPreview(path: string, packed: AtlasSummary | undefined): void {
  const isShown = packed !== undefined;
  useEffect(() => (isShown ? () => previewAtlas(path) : undefined), [path, isShown]);
  useEffect(() => {
    if (!packed) return undefined;
    let isCurrent = true;
    loadAtlas(packed.output, hostFiles).then(
      ({ atlas }) => isCurrent && previewAtlas(path, atlas),
      // CSS is written but never read.
      () => isCurrent && previewAtlas(path),
    );
    return () => void (isCurrent = false);
  }, [path, packed]);
}
