import { clamp } from '../../../core/atlas/rects';
import { builtinTypes } from '../../../core/glsl/builtins/types';
import type { UniformHint } from '../../../core/glsl/uniform-hints';
import type { UniformInfo } from '../../../gl/api';

export type ControlKind = 'slider' | 'toggles' | 'colour' | 'pad' | 'sliders' | 'numbers';

export interface Range {
  min: number;
  max: number;
  step?: number;
}

/** How a uniform is edited. */
export interface ControlPlan {
  kind: ControlKind;
  range: Range;
  whole: boolean;
  /** Numbers on one line: a vector's components, or one column of a matrix. */
  perRow: number;
}

const COLOUR_NAME = /colou?r|tint|rgb/i;

function kindOf({ name, type, count }: UniformInfo, hint?: UniformHint): ControlKind {
  if (count > 1 || type.startsWith('mat')) return 'numbers';
  if (type.startsWith('b') || hint?.control === 'toggle') return 'toggles';
  if (!type.includes('vec')) return 'slider';
  if (type === 'vec2') return 'pad';
  const isColour = hint?.control === 'colour' || (COLOUR_NAME.test(name) && hint?.max === undefined);
  return type.startsWith('vec') && isColour ? 'colour' : 'sliders';
}

/** The first of 1, 2, 5, 10, 20... that is at least this large. */
export function roundUp(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(size, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}

/** Where the comment gives no range, it is one that leaves room around the default and reaches the value. */
function rangeOf({ initial }: UniformInfo, value: readonly number[], whole: boolean, hint?: UniformHint): Range {
  const sizes = [...initial.map((number) => (Math.abs(number) > 1 ? number * 2 : number)), ...value, whole ? 10 : 1];
  const reach = roundUp(Math.max(...sizes.map(Math.abs), 2 * Math.abs(hint?.min ?? hint?.max ?? 0)));
  const isSigned = sizes.some((number) => number < 0) || (hint?.max ?? 1) <= 0;
  return {
    min: hint?.min ?? (isSigned ? -reach : 0),
    max: hint?.max ?? reach,
    step: hint?.step ?? (whole ? 1 : undefined),
  };
}

export function planControl(uniform: UniformInfo, value: readonly number[], hint?: UniformHint): ControlPlan {
  const { scalar = 'float', rows = 1 } = builtinTypes.get(uniform.type) ?? {};
  const whole = scalar !== 'float';
  return {
    kind: kindOf(uniform, hint),
    range: rangeOf(uniform, value, whole, hint),
    whole,
    perRow: rows > 1 ? rows : 4,
  };
}

/** A thousandth of the range, as a power of ten, so that dragging gives short numbers. */
export function stepOf({ min, max, step }: Range): number {
  return step ?? 10 ** Math.floor(Math.log10((max - min || 1) / 1000));
}

export function snapped(value: number, range: Range): number {
  const step = stepOf(range);
  const stepped = range.min + Math.round((value - range.min) / step) * step;
  return Number(clamp(stepped, range.min, range.max).toFixed(12));
}
