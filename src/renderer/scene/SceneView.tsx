import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { pictureFile } from '../../core/scene/edits';
import type { ProjectDocument } from '../documents/project-document';
import { useOpenAtlases } from '../preview/atlas-selection';
import { PreviewPanel } from '../preview/PreviewPanel';
import { useViewOptions } from '../preview/state';
import { beginEditing, useSprites } from './selection';
import { followSheets, loadSheetQuietly } from './sheets';
import { Stage } from './Stage';
import './scene.css';

export default function SceneView({ document }: { document: ProjectDocument }): ReactNode {
  const sprites = useSprites(document);
  const packed = useStore(document.content, (project) => project.pack?.output);
  useEffect(() => beginEditing(document), [document]);
  useEffect(followSheets, []);
  useEffect(() => {
    for (const { picture } of sprites) loadSheetQuietly(pictureFile(picture));
  }, [sprites]);
  useEffect(() => {
    for (const path of useOpenAtlases.getState().atlases.keys()) loadSheetQuietly(path);
    if (packed) loadSheetQuietly(packed);
  }, [packed]);
  // Its divider lives on this stage, so nowhere else could turn it off.
  useEffect(() => () => useViewOptions.setState({ split: undefined }), []);
  return <PreviewPanel overlay={(view) => <Stage document={document} view={view} />} />;
}
