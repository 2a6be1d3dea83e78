import type { ReactNode } from 'react';
import { formats } from '../../core/formats/formats';
import { limits } from '../../core/limits';
import { jobFormat } from '../../core/pack/job';
import { settingLimits, type PackJob } from '../../core/pack/settings';
import { Checkbox, Select } from '../ui/controls';
import { NumberField } from '../ui/fields';
import { Field, Section } from '../ui/layout';
import type { ChangeJob } from './edit';

export interface SettingsProps {
  job: PackJob;
  change: ChangeJob;
}

interface SettingProps<Value> extends SettingsProps {
  name: { [Name in keyof PackJob]-?: PackJob[Name] extends Value ? Name : never }[keyof PackJob];
  label: string;
  hint: string;
}

const SIDE = { min: 1, max: limits.imageSide };
const SPACING = { min: 0, max: settingLimits.spacing };
const FIRST_FIXED_SIZE = { width: 1024, height: 1024 };

const pageShapes = {
  Smallest: { pot: false, square: false, fixedSize: undefined },
  'Power of two': { pot: true, square: false, fixedSize: undefined },
  Square: { pot: false, square: true, fixedSize: undefined },
  'Square power of two': { pot: true, square: true, fixedSize: undefined },
  Fixed: { pot: false, square: false, fixedSize: FIRST_FIXED_SIZE },
};
const shapeNames = Object.keys(pageShapes) as (keyof typeof pageShapes)[];

/** With a `refusal`, which says why, it is off and cannot be turned on. */
function Switch({
  job,
  change,
  name,
  label,
  hint,
  refusal,
}: SettingProps<boolean> & { refusal?: string | false }): ReactNode {
  return (
    <div title={refusal || hint}>
      <Checkbox
        label={label}
        value={job[name] && !refusal}
        disabled={!!refusal}
        onChange={(value) => change({ [name]: value })}
      />
    </div>
  );
}

function Amount({
  job,
  change,
  name,
  label,
  hint,
  ...range
}: SettingProps<number> & { min: number; max: number }): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <NumberField label={label} whole {...range} value={job[name]} onChange={(value) => change({ [name]: value })} />
    </Field>
  );
}

export function SpriteSettings(props: SettingsProps): ReactNode {
  const { job } = props;
  const { label, trims, turn } = formats[jobFormat(job)];
  return (
    <Section title="Sprites">
      <div className="pack-switches">
        <Switch
          {...props}
          name="trim"
          label="Trim"
          hint="Cut off transparent margins"
          refusal={!trims && `${label} cannot hold trimmed frames`}
        />
        <Switch
          {...props}
          name="rotate"
          label="Rotate"
          hint="Turn sprites where that saves room"
          refusal={!turn && !job.rotate && `${label} cannot hold rotated frames`}
        />
        <Switch
          {...props}
          name="bleed"
          label="Alpha bleed"
          hint="Colour the transparent pixels at edges, so that filtering shows no dark fringe"
          refusal={job.premultiply && 'Premultiplied pages need no bleed'}
        />
        <Switch {...props} name="premultiply" label="Premultiply" hint="Multiply colour by alpha" />
        <Switch {...props} name="dedupe" label="Share copies" hint="Store identical sprites once" />
        <Switch {...props} name="animations" label="Animations" hint="Make animations from numbered names" />
      </div>
      {job.trim && trims && (
        <Amount
          {...props}
          name="alphaThreshold"
          label="Threshold"
          hint="Margins whose alpha is at most this are trimmed"
          min={0}
          max={settingLimits.alphaThreshold}
        />
      )}
      <Amount {...props} name="padding" label="Gap" hint="Pixels between sprites" {...SPACING} />
      <Amount
        {...props}
        name="extrude"
        label="Extrude"
        hint="Repeat edge pixels outwards, for tiles without seams"
        {...SPACING}
      />
    </Section>
  );
}

export function PageSettings(props: SettingsProps): ReactNode {
  const { job, change } = props;
  const { fixedSize } = job;
  const freeShape = shapeNames.find(
    (name) => pageShapes[name].pot === job.pot && pageShapes[name].square === job.square,
  );
  return (
    <Section title="Pages">
      <Field label="Shape">
        <Select
          label="Page shape"
          value={(!fixedSize && freeShape) || 'Fixed'}
          options={shapeNames}
          onChange={(name) => change(pageShapes[name])}
        />
      </Field>
      {fixedSize ? (
        <Field label="Size">
          <NumberField
            label="Page width"
            prefix="W"
            whole
            {...SIDE}
            value={fixedSize.width}
            onChange={(width) => change({ fixedSize: { ...fixedSize, width } })}
          />
          <NumberField
            label="Page height"
            prefix="H"
            whole
            {...SIDE}
            value={fixedSize.height}
            onChange={(height) => change({ fixedSize: { ...fixedSize, height } })}
          />
        </Field>
      ) : (
        <Amount
          {...props}
          name="maxSize"
          label="Max size"
          hint="The longest side of a page; what does not fit goes on further pages"
          {...SIDE}
        />
      )}
      <Amount {...props} name="border" label="Border" hint="Pixels along the edge of a page" {...SPACING} />
    </Section>
  );
}
