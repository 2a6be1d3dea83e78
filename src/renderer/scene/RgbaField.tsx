import type { ReactNode } from 'react';
import type { Colour } from '../../core/project/scene-schema';
import { Slider } from '../ui/controls';
import { ColourField, NumberField } from '../ui/fields';
import { Field } from '../ui/layout';

interface RgbaFieldProps {
  label: string;
  value: Colour;
  /** Given as a change, so that several sprites can take a new colour and each keep its opacity. */
  onChange(change: (before: Colour) => Colour): void;
}

export function RgbaField({ label, value, onChange }: RgbaFieldProps): ReactNode {
  const opacity = {
    min: 0,
    max: 100,
    value: Math.round(value[3] * 100),
    onChange: (percent: number) => onChange(([red, green, blue]) => [red, green, blue, percent / 100]),
  };
  return (
    <Field label={label}>
      <ColourField
        label={label}
        value={value}
        onChange={([red, green, blue]) => onChange((before) => [red, green, blue, before[3]])}
      />
      <Slider label={`${label} opacity`} step={1} {...opacity} />
      <NumberField label={`${label} opacity in percent`} prefix="%" whole {...opacity} />
    </Field>
  );
}
