import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../commands/command';
import { Button } from '../ui/controls';
import { Empty } from '../ui/layout';
import { AtlasCanvas } from './canvas/AtlasCanvas';
import { tools } from './canvas/tools';
import type { AtlasDocument } from './document';
import type { EditorState } from './editor-state';
import { Timeline } from './panels/Timeline';
import { Toolbar } from './panels/Toolbar';
import { SliceBar } from './slicing/SliceBar';

function hintFor({ tool, isSlicing, settled }: EditorState): string | undefined {
  if (tool === 'key') return `${tools.key.title}: ${tools.key.hint}`;
  return isSlicing || settled.regions.length > 0 ? undefined : 'Drag to define a region, or press S to slice the sheet';
}

export function AtlasTab({ document }: { document: AtlasDocument }): ReactNode {
  const isSlicing = useStore(document.editor, (state) => state.isSlicing);
  const hint = useStore(document.editor, hintFor);
  const picture = useStore(document.editor, ({ pictures, settled, page }) => pictures.get(settled.pages[page].image));
  return (
    <div className="column fill">
      <Toolbar document={document} />
      {isSlicing && picture && 'image' in picture && <SliceBar document={document} image={picture.image} />}
      <div className="fill" aria-busy={!picture}>
        <AtlasCanvas document={document} />
        {picture instanceof Error ? (
          <div className="atlas-failure">
            <Empty icon={ImageOff}>
              <span className="prose">{picture.message}</span>
              <Button onClick={() => runCommand('atlas-replace-page')}>Choose an image…</Button>
            </Empty>
          </div>
        ) : (
          (hint || !picture) && <p className="atlas-hint">{picture ? hint : 'Reading the image…'}</p>
        )}
      </div>
      {!isSlicing && <Timeline document={document} />}
    </div>
  );
}
