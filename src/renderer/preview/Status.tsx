import type { ReactNode } from 'react';
import { create } from 'zustand';
import { clamp } from '../../core/atlas/rects';
import { counted } from '../../core/counted';
import { exactFloat, useProbe } from './probe';
import { useBuild, useFrame } from './state';

const milliseconds = (ms: number): string => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;

export function PixelStatus(): ReactNode {
  const { at, colour } = useProbe();
  const width = useBuild((build) => build?.size.width);
  if (!at || !width) return null;
  const swatch = colour?.map((channel) => (Number.isNaN(channel) ? 0 : clamp(channel, 0, 1)));
  return (
    <span className="row pixel-status" data-testid="pixel" title="The pixel under the pointer, from the top left">
      {at.x % width}, {at.y}
      {swatch && <i style={{ background: `color(srgb ${swatch.slice(0, 3).join(' ')} / ${swatch[3]})` }} />}{' '}
      {colour && <span className="mono">{colour.map(exactFloat).join(', ')}</span>}
    </span>
  );
}

const CALM_MS = 500;

/** While playing, figures that changed with every report could not be read. */
const useCalmFrame = create(() => ({ ...useFrame.getState(), shownAt: -Infinity }));
useFrame.subscribe((frame) => {
  const now = performance.now();
  if (!frame.playing || now - useCalmFrame.getState().shownAt > CALM_MS)
    useCalmFrame.setState({ ...frame, shownAt: now });
});

export function FrameStatus(): ReactNode {
  const compileMs = useBuild((build) => build?.compileMs);
  const { frame, frameMs, drawCalls, textureBinds, scale } = useCalmFrame();
  if (compileMs === undefined) return null;
  return (
    <>
      {scale < 1 && (
        <span className="tone-warning" title="Pause to see it in full. Rendered files are always full size.">
          Slow shader: {Math.round(scale * 100)}% resolution
        </span>
      )}
      <span>Compile {milliseconds(compileMs)}</span>
      <span className="frame-status">
        Frame {frame}: {milliseconds(frameMs)}
      </span>
      <span>{counted(drawCalls, 'draw call')}</span>
      <span>{counted(textureBinds, 'texture bind')}</span>
    </>
  );
}
