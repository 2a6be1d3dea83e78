import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { themeColour, useTheme } from '../../state/theme';
import type { AtlasDocument } from '../document';
import type { EditorState } from '../editor-state';
import { CanvasInput } from './input';
import { paint } from './paint';
import { Pen, type Backdrop } from './pen';
import { viewOf } from './view';

const looksDifferent = (now: EditorState, before: EditorState): boolean =>
  (Object.keys(now) as (keyof EditorState)[]).some((key) => key !== 'pointer' && now[key] !== before[key]);

/** Repaints once a frame at most, and only after a change. React takes no part in it. */
function keepPainted(canvas: HTMLCanvasElement, document: AtlasDocument): () => void {
  const context = canvas.getContext('2d', { alpha: false })!;
  const backdrop: Backdrop = {
    outside: themeColour('--sunken'),
    checker: [themeColour('--checker-a'), themeColour('--checker-b')],
  };
  let frame = 0;
  const repaint = (): void => {
    frame = 0;
    const view = viewOf(document);
    paint(new Pen(context, view, document.state.canvasSize, backdrop), document);
    canvas.dataset.view = `${view.origin.x} ${view.origin.y} ${view.zoom}`;
  };
  const schedule = (): void => void (frame ||= requestAnimationFrame(repaint));
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    // Whole CSS pixels, or the browser would resample the picture to fit.
    const [width, height] = [contentRect.width, contentRect.height].map((side) => Math.max(1, Math.floor(side)));
    Object.assign(canvas, {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    });
    Object.assign(canvas.style, {
      width: `${canvas.width / devicePixelRatio}px`,
      height: `${canvas.height / devicePixelRatio}px`,
    });
    document.set({ canvasSize: { width, height } });
    cancelAnimationFrame(frame);
    repaint();
  });
  // This box also changes when the window moves to a screen of another density. Safari lacks it.
  resizes.observe(
    canvas.parentElement!,
    'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {},
  );
  const stops = [
    document.content.subscribe(schedule),
    document.editor.subscribe((now, before) => looksDifferent(now, before) && schedule()),
  ];
  return () => {
    for (const stop of stops) stop();
    resizes.disconnect();
    cancelAnimationFrame(frame);
  };
}

export function AtlasCanvas({ document }: { document: AtlasDocument }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useLayoutEffect(() => keepPainted(canvas.current!, document), [document, theme]);
  useLayoutEffect(() => {
    const input = new CanvasInput(canvas.current!, document);
    return () => input.stop();
  }, [document]);
  return (
    <canvas
      ref={canvas}
      className="atlas-canvas"
      data-testid="atlas"
      role="application"
      aria-label="Atlas page. N adds a region, the arrows move it, and Alt with the arrows resizes it."
      tabIndex={0}
    />
  );
}
