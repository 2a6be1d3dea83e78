import { useState, type ReactNode } from 'react';
import { ClipFields, type Clip } from '../preview/render/ClipFields';
import { Button, Checkbox, Select } from '../ui/controls';
import { Dialog } from '../ui/dialogs';
import { Field } from '../ui/layout';
import type { Subject } from './subjects';

export interface BakeChoices extends Clip {
  subject: Subject;
  trim: boolean;
}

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
      <ClipFields clip={choices} set={set} />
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
