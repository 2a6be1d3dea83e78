import { RectangleHorizontal, RectangleVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../../core/limits';
import type { Project, Stage } from '../../../core/project/schema';
import type { ProjectDocument } from '../../documents/project-document';
import { Checkbox, IconButton, Select } from '../../ui/controls';
import { NumberField } from '../../ui/fields';
import { Field, Section } from '../../ui/layout';
import { adjust } from '../adjust';

/** Landscape; a preset keeps the way that the stage is turned. */
const PRESETS = [
  { title: 'Pixel art', long: 320, short: 180 },
  { title: 'Small phone', long: 800, short: 480 },
  { title: 'HD', long: 1280, short: 720 },
  { title: 'Budget phone', long: 1600, short: 720 },
  { title: 'Full HD', long: 1920, short: 1080 },
  { title: 'Tablet', long: 2048, short: 1536 },
  { title: 'Android phone', long: 2400, short: 1080 },
  { title: 'iPhone', long: 2556, short: 1179 },
];

export function StageSection({ document, project }: { document: ProjectDocument; project: Project }): ReactNode {
  const { width, height, restartOnTouch } = project.stage;
  const set = (change: Partial<Stage>): void =>
    adjust(document, `stage ${Object.keys(change).join()}`, (draft) => void Object.assign(draft.stage, change));
  const isUpright = height > width;
  const presets = PRESETS.map(({ title, long, short }) => {
    const size = isUpright ? { width: short, height: long } : { width: long, height: short };
    return { size, value: title, title: `${title}, ${size.width} × ${size.height}` };
  });
  const preset = presets.find(({ size }) => size.width === width && size.height === height);
  const side = { whole: true, min: 1, max: limits.imageSide };
  return (
    <Section title="Stage">
      <Field label="Screen">
        <Select
          label="Stage preset"
          value={preset?.value ?? 'Custom'}
          options={preset ? presets : ['Custom', ...presets]}
          onChange={(chosen) => set(presets.find(({ value }) => value === chosen)?.size ?? {})}
        />
      </Field>
      <Field label="Size">
        <NumberField
          label="Stage width"
          prefix="W"
          {...side}
          value={width}
          onChange={(pixels) => set({ width: pixels })}
        />
        <NumberField
          label="Stage height"
          prefix="H"
          {...side}
          value={height}
          onChange={(pixels) => set({ height: pixels })}
        />
        <IconButton
          icon={isUpright ? RectangleHorizontal : RectangleVertical}
          label="Turn the stage"
          onClick={() => set({ width: height, height: width })}
        />
      </Field>
      <Field label="Touch">
        <Checkbox label="Restart on touch" value={restartOnTouch} onChange={(on) => set({ restartOnTouch: on })} />
      </Field>
    </Section>
  );
}
