import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

type ButtonProps = ComponentProps<'button'>;

export function Button({ look = '', ...rest }: ButtonProps & { look?: 'primary' | 'plain' | '' }): ReactNode {
  return <button type="button" {...rest} className={`button ${look} ${rest.className ?? ''}`} />;
}

interface IconButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
  /** Makes it a switch. */
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, pressed, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      look="plain"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
      className={`icon ${rest.className ?? ''}`}
    >
      <Icon size={15} aria-hidden />
    </Button>
  );
}

/** `label` names the control for screen readers; wrap it in a Field to show one. */
export interface ControlProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

interface ChoiceProps<Value extends string> extends ControlProps<Value> {
  options: readonly (Value | { value: Value; title: string })[];
}

function titled<Value extends string>(options: ChoiceProps<Value>['options']): { value: Value; title: string }[] {
  return options.map((option) => (typeof option === 'string' ? { value: option, title: option } : option));
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
  disabled,
}: ChoiceProps<Value>): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {titled(options).map((option) => (
        <option key={option.value} value={option.value}>
          {option.title}
        </option>
      ))}
    </select>
  );
}

export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
  disabled,
}: ChoiceProps<Value>): ReactNode {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {titled(options).map((option) => (
        <Button
          key={option.value}
          look="plain"
          disabled={disabled}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.title}
        </Button>
      ))}
    </div>
  );
}

/** Shows its label. */
export function Checkbox({ label, value, onChange, disabled }: ControlProps<boolean>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} disabled={disabled} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

export function Slider({
  label,
  onChange,
  step = 'any',
  ...rest
}: ControlProps<number> & { min: number; max: number; step?: number | 'any' }): ReactNode {
  return (
    <input
      type="range"
      className="slider"
      aria-label={label}
      step={step}
      {...rest}
      onChange={(event) => onChange(event.target.valueAsNumber)}
    />
  );
}
