import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { clamp } from '../../core/atlas/rects';
import { pixelToScreen, type View } from '../../core/coordinates';
import type { Size } from '../../core/geometry';
import { useViewOptions } from '../preview/state';

const KEY_STEP = 0.02;

const moveTo = (split: number): void => useViewOptions.setState({ split: clamp(split, 0, 1) });

export function SplitDivider({ split, stage, view }: { split: number; stage: Size; view: View }): ReactNode {
  const { x, y } = pixelToScreen({ x: split * stage.width, y: 0 }, view);
  const grab = (event: PointerEvent): void => {
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const follow = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(split + (clientX - left - width / 2) / view.zoom / stage.width);
  };
  const step = ({ key }: KeyboardEvent): void => {
    moveTo(split + ({ ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP, Home: -1, End: 1 }[key] ?? 0));
  };
  return (
    <div
      className="split-divider"
      role="slider"
      aria-label="Before and after divider"
      aria-valuenow={Math.round(split * 100)}
      tabIndex={0}
      style={{ left: x, top: y, height: stage.height * view.zoom }}
      onPointerDown={grab}
      onPointerMove={follow}
      onKeyDown={step}
    >
      <span>Before</span>
      <span>After</span>
    </div>
  );
}
