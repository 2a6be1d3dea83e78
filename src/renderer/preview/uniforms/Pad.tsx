import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { clamp } from '../../../core/atlas/rects';
import type { ControlProps } from '../../ui/controls';
import { snapped, type Range } from './control-kind';

interface PadProps extends ControlProps<readonly number[]> {
  range: Range;
  /** The way that v runs in the shader, so that dragging up moves things up. */
  y: 'up' | 'down';
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Pad({ label, value, onChange, range, y, disabled }: PadProps): ReactNode {
  const span = range.max - range.min || 1;
  const turned = ([across, down]: number[]): number[] => [across, y === 'up' ? 1 - down : down];
  const [left, top] = turned(value.map((number) => clamp((number - range.min) / span, 0, 1)));
  const moveTo = (...place: number[]): void => {
    if (!disabled) onChange(turned(place).map((share) => snapped(range.min + share * span, range)));
  };
  const drag = ({ currentTarget, pointerId, type, clientX, clientY }: PointerEvent): void => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    const box = currentTarget.getBoundingClientRect();
    if (currentTarget.hasPointerCapture(pointerId))
      moveTo((clientX - box.x) / box.width, (clientY - box.y) / box.height);
  };
  const nudge = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const distance = (range.step ? range.step / span : 0.01) * (event.shiftKey ? 10 : 1);
    moveTo(left + arrow[0] * distance, top + arrow[1] * distance);
  };
  return (
    <button
      type="button"
      className="pad"
      aria-label={`${label} pad`}
      disabled={disabled}
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={nudge}
    >
      <span style={{ left: `${left * 100}%`, top: `${top * 100}%` }} />
    </button>
  );
}
