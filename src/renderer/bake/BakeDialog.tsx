import { useState, type ReactNode } from 'react';
import type { Size } from '../../core/geometry';
import { limits } from '../../core/limits';
import { Button, Checkbox, Select } from '../ui/controls';
import { Dialog } from '../ui/dialogs';
import { NumberField } from '../ui/fields';
import { Field } from '../ui/layout';
import type { Subject } from './subjects';

export interface BakeChoices extends Size {
  subject: Subject;
  time: number;
  frames: number;
  fps: number;
  trim: boolean;
}

const MOST_FPS = 240;

let lastTiming = { time: 0, frames: 24, fps: 24, trim: true };

export function BakeDialog({
  subjects,
  close,
}: {
  subjects: Subject[];
  close(choices?: BakeChoices): void;
}): ReactNode {
  const [choices, setChoices] = useState({ ...lastTiming, ...subjects[0].size, subject: subjects[0] });
  const { subject, width, height, time, frames, fps, trim } = choices;
  const set = (change: Partial<BakeChoices>): void => setChoices({ ...choices, ...change });
  const count = (
    key: 'width' | 'height' | 'frames' | 'fps',
    label: string,
    max: number,
    prefix?: string,
  ): ReactNode => (
    <NumberField
      label={label}
      prefix={prefix}
      whole
      min={1}
      max={max}
      value={choices[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const choose = (index: string): void => set({ subject: subjects[Number(index)], ...subjects[Number(index)].size });
  const submit = (): void => {
    lastTiming = { time, frames, fps, trim };
    close(choices);
  };
  const buttons = (
    <>
      <Button type="submit" look="primary">
        Bake…
      </Button>
      <Button onClick={() => close()}>Cancel</Button>
    </>
  );
  return (
    <Dialog title="Bake to a sprite sheet" buttons={buttons} onCancel={() => close()} onSubmit={submit}>
      <Field label="Picture">
        <Select
          label="Picture"
          options={subjects.map(({ title }, index) => ({ value: String(index), title }))}
          value={String(subjects.indexOf(subject))}
          onChange={choose}
        />
      </Field>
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
          value={time}
          onChange={(value) => set({ time: value })}
        />
      </Field>
      <Field label="">
        <Checkbox label="Trim transparent margins" value={trim} onChange={(value) => set({ trim: value })} />
      </Field>
      <p className="prose">
        {Number((frames / fps).toFixed(2))} s of animation, in about{' '}
        {Math.ceil((frames * width * height * 4) / 2 ** 20)} MB of texture memory before trimming.
      </p>
    </Dialog>
  );
}
