import type { ReactNode } from 'react';
import type { Size } from '../../../core/geometry';
import { limits } from '../../../core/limits';
import type { RenderJob } from '../../../core/project/show';
import { NumberField } from '../../ui/fields';
import { Field } from '../../ui/layout';

export type Clip = Size & Pick<RenderJob, 'time' | 'frames' | 'fps'>;

const MOST_FPS = 240;

/** The size and timing of frames that are drawn off screen. */
export function ClipFields({ clip, set }: { clip: Clip; set(change: Partial<Clip>): void }): ReactNode {
  const count = (key: keyof Clip, label: string, max: number, prefix?: string): ReactNode => (
    <NumberField
      label={label}
      prefix={prefix}
      whole
      min={1}
      max={max}
      value={clip[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <>
      <Field label="Frame size">
        {count('width', 'Frame width', limits.imageSide, 'W')}
        {count('height', 'Frame height', limits.imageSide, 'H')}
      </Field>
      <Field label="Frames">{count('frames', 'Frames', limits.frames)}</Field>
      <Field label="Frames a second">{count('fps', 'Frames a second', MOST_FPS)}</Field>
      <Field label="Start time">
        <NumberField
          label="Start time"
          prefix="s"
          min={0}
          step={0.1}
          value={clip.time}
          onChange={(time) => set({ time })}
        />
      </Field>
    </>
  );
}
