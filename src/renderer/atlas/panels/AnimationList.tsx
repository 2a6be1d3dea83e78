import { ListOrdered, Plus, Rows3 } from 'lucide-react';
import { useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Section } from '../../ui/layout';
import { indexAfterKey, VirtualList } from '../../ui/VirtualList';
import { showAnimation } from '../animation-actions';
import type { AtlasDocument } from '../document';
import { CommandButton } from './CommandButton';
import { offerPictures } from './drag-pictures';
import { Thumbnail } from './sprite-canvas';

const ROW_HEIGHT = 30;
const MOST_ROWS = 4.5;

export function AnimationList({ document }: { document: AtlasDocument }): ReactNode {
  const { animations, regions } = useStore(document.editor, ({ settled }) => settled);
  const current = useStore(document.editor, ({ animation }) => animation ?? -1);
  useStore(document.editor, ({ selection }) => selection.size > 0);
  const regionsById = useMemo(() => new Map(regions.map((region) => [region.id, region])), [regions]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = indexAfterKey(event.key, current, animations.length);
    if (next === undefined) return;
    event.preventDefault();
    showAnimation(document, next);
  };
  const actions = (
    <>
      <CommandButton id="animate-rows" icon={Rows3} />
      <CommandButton id="animate-names" icon={ListOrdered} />
      <CommandButton id="animate" icon={Plus} />
    </>
  );
  return (
    <Section title="Animations" actions={actions}>
      {animations.length === 0 ? (
        <p className="faint">Select frames and press A.</p>
      ) : (
        <VirtualList
          className="atlas-animations"
          style={{ height: Math.min(animations.length, MOST_ROWS) * ROW_HEIGHT }}
          items={animations}
          rowHeight={ROW_HEIGHT}
          focusIndex={current}
          role="listbox"
          aria-label="Animations"
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          {({ name, frames }, index, style) => (
            <div
              key={index}
              role="option"
              className="list-row"
              style={style}
              aria-selected={index === current}
              draggable
              onClick={() => showAnimation(document, index)}
              onDragStart={(event) => offerPictures(event, [{ atlas: document.path, animation: name }])}
            >
              <Thumbnail document={document} region={regionsById.get(frames[0]?.region)} side={24} />
              <span className="clip grow" title={name}>
                {name}
              </span>
              <span className="faint">{frames.length}</span>
            </div>
          )}
        </VirtualList>
      )}
    </Section>
  );
}
