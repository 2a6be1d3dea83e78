import { Grid2x2, MousePointer2, Pointer, SquareSplitHorizontal } from 'lucide-react';
import { useState, type DragEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { View } from '../../core/coordinates';
import { droppedPaths } from '../app/dropped-files';
import { PICTURES_DRAG_TYPE } from '../atlas/active';
import { runCommand } from '../commands/command';
import type { ProjectDocument } from '../documents/project-document';
import { useViewOptions } from '../preview/state';
import { attempt } from '../state/notices';
import { IconButton } from '../ui/controls';
import { dropFiles, nudge, placePictures } from './actions';
import { ARROWS } from './commands';
import { select, selectedIndices } from './selection';
import { SelectionMarks } from './SelectionMarks';
import { SplitDivider } from './SplitDivider';
import { stagePointOf, useStagePointer } from './stage-pointer';

function drop(event: DragEvent<HTMLElement>, view: View): void {
  event.preventDefault();
  event.currentTarget.focus();
  const at = stagePointOf(event, view);
  const pictures = event.dataTransfer.getData(PICTURES_DRAG_TYPE);
  attempt(async () =>
    pictures ? placePictures(JSON.parse(pictures), at) : dropFiles(await droppedPaths(event.dataTransfer), at),
  );
}

/** Lies over the running preview. */
export function Stage({ document, view }: { document: ProjectDocument; view: View }): ReactNode {
  const [touching, setTouching] = useState(false);
  const { handlers, hovered, marquee, cancelDrag } = useStagePointer(document, view);
  const split = useViewOptions((options) => options.split);
  const stage = useStore(document.content, (project) => project.stage);
  const isBare = useStore(document.content, ({ scene }) => !scene?.sprites.length && !scene?.image);

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS.get(event.key);
    const distance = event.shiftKey ? 10 : 1;
    if (event.key === 'Escape' && !cancelDrag()) select([]);
    if (!arrow || selectedIndices().length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    nudge({ x: arrow.x * distance, y: arrow.y * distance });
  };
  return (
    <>
      <div
        className={`stage-editor ${touching ? 'touching' : ''}`}
        role="application"
        aria-label="Stage. Arrow keys move the selected sprites."
        data-testid="stage"
        tabIndex={0}
        onDrop={(event) => drop(event, view)}
        {...(touching ? {} : { ...handlers, onKeyDown })}
      >
        {!touching && <SelectionMarks document={document} view={view} hovered={hovered} marquee={marquee} />}
        {isBare && <p className="stage-hint">Drag an image, an atlas or a shader here.</p>}
      </div>
      {split !== undefined && <SplitDivider split={split} stage={stage} view={view} />}
      <div
        className="stage-tools row tight"
        role="group"
        aria-label="Stage tools"
        onPointerDown={(event) => event.stopPropagation()}
      >
        <IconButton
          icon={MousePointer2}
          label="Arrange sprites"
          pressed={!touching}
          onClick={() => setTouching(false)}
        />
        <IconButton icon={Pointer} label="Touch the shaders" pressed={touching} onClick={() => setTouching(true)} />
        <IconButton
          icon={SquareSplitHorizontal}
          label="Before and after effects"
          pressed={split !== undefined}
          onClick={() => runCommand('split-effects')}
        />
        <IconButton icon={Grid2x2} label="Bake to a sprite sheet" onClick={() => runCommand('bake')} />
      </div>
    </>
  );
}
