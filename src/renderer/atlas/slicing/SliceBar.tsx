import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../../core/counted';
import type { RgbaImage } from '../../../core/image/image';
import type { SliceSettings } from '../../../core/slice/settings';
import { attempt } from '../../state/notices';
import { Button, Checkbox, Segmented } from '../../ui/controls';
import type { AtlasDocument } from '../document';
import { applySlices, sliced, type ApplyOptions } from './apply';
import { startSlicing, type SliceSession, type SliceStatus } from './session';
import { BackgroundFields, GridFields, IslandFields } from './SliceFields';

const METHODS = [
  { value: 'islands', title: 'Automatic' },
  { value: 'cell-size', title: 'Grid by size' },
  { value: 'cell-count', title: 'Grid by count' },
] as const;

function useSummary(document: AtlasDocument, onlyAdd: boolean): string {
  const slices = useStore(document.editor, (state) => state.slices);
  const atlas = useStore(document.editor, (state) => state.settled);
  return useMemo(() => {
    if (!slices) return '';
    const { kept, added, removed } = sliced(atlas, document.state.page, slices, onlyAdd);
    return kept + removed === 0 ? counted(added, 'region') : `${kept} kept, ${added} new, ${removed} removed`;
  }, [document, atlas, slices, onlyAdd]);
}

export function SliceBar({ document, image }: { document: AtlasDocument; image: RgbaImage }): ReactNode {
  const settings = useStore(document.editor, (state) => state.sliceSettings);
  const hasSlices = useStore(document.editor, ({ slices }) => Boolean(slices?.length));
  const hasRegions = useStore(document.editor, ({ settled }) => settled.regions.length > 0);
  const [{ busy, failure }, setStatus] = useState<SliceStatus>({ busy: true });
  const [options, setOptions] = useState<ApplyOptions>({ onlyAdd: false, makeTransparent: true });
  const summary = useSummary(document, options.onlyAdd);
  const session = useRef<SliceSession>(null);
  const applyButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    session.current = startSlicing(document, image, setStatus);
    applyButton.current?.focus();
    return session.current.stop;
  }, [document, image]);

  const apply = async (): Promise<void> => {
    // It may be pressed before the worker has caught up with a number that was just typed.
    await session.current?.caughtUp();
    await applySlices(document, image, options);
    document.focusCanvas();
  };
  const change = (changed: Partial<SliceSettings>): void =>
    settings && document.set({ sliceSettings: { ...settings, ...changed } });
  const cancel = (): void => {
    document.set({ isSlicing: false });
    document.focusCanvas();
  };
  const onKeyDown = ({ key }: KeyboardEvent): unknown => key === 'Escape' && cancel();
  return (
    <div className="atlas-slicing" role="group" aria-label="Slicing" onKeyDown={onKeyDown}>
      <div className="row">
        <Segmented
          label="Method"
          value={settings?.method ?? 'islands'}
          options={METHODS}
          disabled={!settings}
          onChange={(method) => change({ method })}
        />
        <span className={`grow ${failure ? 'tone-error' : 'muted'}`} role="status">
          {failure ?? (busy && !summary ? 'Looking…' : summary)}
        </span>
        <Button onClick={cancel}>Cancel</Button>
        <Button look="primary" ref={applyButton} disabled={!busy && !hasSlices} onClick={() => attempt(apply)}>
          Apply
        </Button>
      </div>
      {settings && (
        <>
          <div className="row">
            {settings.method === 'islands' ? (
              <IslandFields settings={settings} change={change} />
            ) : (
              <GridFields settings={settings} change={change} guess={() => session.current?.guess()} />
            )}
          </div>
          <div className="row">
            <BackgroundFields document={document} image={image} settings={settings} change={change} />
            {settings.background.key && (
              <Checkbox
                label="Remove it"
                value={options.makeTransparent}
                onChange={(makeTransparent) => setOptions({ ...options, makeTransparent })}
              />
            )}
            {hasRegions && (
              <Checkbox
                label="Only add new regions"
                value={options.onlyAdd}
                onChange={(onlyAdd) => setOptions({ ...options, onlyAdd })}
              />
            )}
          </div>
        </>
      )}
    </div>
  );
}
