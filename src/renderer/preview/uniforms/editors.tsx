import type { ReactNode } from 'react';
import { Checkbox, Slider, type ControlProps } from '../../ui/controls';
import { ColourField, NumberField } from '../../ui/fields';
import { snapped, stepOf, type ControlKind, type ControlPlan } from './control-kind';
import { Pad } from './Pad';

export interface EditorProps extends ControlProps<readonly number[]> {
  plan: ControlPlan;
  y: 'up' | 'down';
  /** Further controls that belong to a pad. */
  children?: ReactNode;
}

type ComponentProps = EditorProps & { at: number; letter?: string };

const AXES = ['x', 'y', 'z', 'w'];
const CHANNELS = ['r', 'g', 'b', 'a'];
/** A table of hundreds of fields would slow every recompile. The project file holds any number. */
const MOST_NUMBERS = 128;

function NumberAt({ label, value, onChange, plan, disabled, at, letter }: ComponentProps): ReactNode {
  return (
    <NumberField
      label={value.length > 1 ? `${label} ${letter ?? at}` : label}
      prefix={letter?.toUpperCase()}
      value={plan.kind === 'colour' ? Number(value[at].toFixed(2)) : value[at]}
      whole={plan.whole}
      step={plan.range.step ?? stepOf(plan.range) * 10}
      disabled={disabled}
      onChange={(number) => onChange(value.with(at, number))}
    />
  );
}

function SliderAt(props: ComponentProps): ReactNode {
  const { label, value, onChange, plan, at, letter } = props;
  return (
    <div className="row">
      <Slider
        label={[label, letter, 'slider'].filter(Boolean).join(' ')}
        {...plan.range}
        value={value[at]}
        onChange={(number) => onChange(value.with(at, snapped(number, plan.range)))}
      />
      <NumberAt {...props} />
    </div>
  );
}

function Toggles({ label, value, onChange }: EditorProps): ReactNode {
  const toggle = (number: number, at: number): ReactNode => (
    <span key={at} className={value.length > 1 ? '' : 'lone-toggle'}>
      <Checkbox
        label={value.length > 1 ? AXES[at] : label}
        value={number !== 0}
        onChange={(on) => onChange(value.with(at, Number(on)))}
      />
    </span>
  );
  return <div className="row">{value.map(toggle)}</div>;
}

function Colour(props: EditorProps): ReactNode {
  const { label, value, onChange } = props;
  return (
    <div className="row channels">
      <ColourField label={`${label} colour`} value={value} onChange={onChange} />
      {value.map((_number, at) => (
        <NumberAt key={at} {...props} at={at} letter={CHANNELS[at]} />
      ))}
    </div>
  );
}

function PadWithNumbers(props: EditorProps): ReactNode {
  const { label, value, onChange, plan, y, disabled, children } = props;
  return (
    <div className="row">
      <Pad label={label} value={value} onChange={onChange} range={plan.range} y={y} disabled={disabled} />
      <div className="stack grow">
        <div className="row channels">
          {value.map((_number, at) => (
            <NumberAt key={at} {...props} at={at} letter={AXES[at]} />
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}

function Numbers(props: EditorProps): ReactNode {
  const { value, plan } = props;
  return (
    <>
      <div className="numbers" style={{ gridTemplateColumns: `repeat(${plan.perRow}, 1fr)` }}>
        {value.slice(0, MOST_NUMBERS).map((_number, at) => (
          <NumberAt key={at} {...props} at={at} />
        ))}
      </div>
      {value.length > MOST_NUMBERS && (
        <span className="faint">Set the other {value.length - MOST_NUMBERS} in the project file.</span>
      )}
    </>
  );
}

export const editors: Record<ControlKind, (props: EditorProps) => ReactNode> = {
  slider: (props) => <SliderAt {...props} at={0} />,
  sliders: (props) => props.value.map((_number, at) => <SliderAt key={at} {...props} at={at} letter={AXES[at]} />),
  toggles: Toggles,
  colour: Colour,
  pad: PadWithNumbers,
  numbers: Numbers,
};
