import { themeColour, useTheme } from '../../state/theme';
import type { AtlasDocument } from '../document';
import type { EditorState } from '../editor-state';
import type { PagePicture } from '../page-pictures';
import type { Painting } from './painter.worker';
import { sketchOf } from './sketch';

/** One serves every atlas, as only one is on screen at a time. */
const painter = new Worker(new URL('./painter.worker.ts', import.meta.url), { type: 'module' });

const send = (painting: Painting, moved: Transferable[] = []): void => painter.postMessage(painting, moved);

const looksDifferent = (now: EditorState, before: EditorState): boolean =>
  (Object.keys(now) as (keyof EditorState)[]).some((key) => key !== 'pointer' && now[key] !== before[key]);

function sendBackdrop(): void {
  send({
    backdrop: { outside: themeColour('--sunken'), checker: [themeColour('--checker-a'), themeColour('--checker-b')] },
  });
}

/** Has the canvas repainted once a frame at most, and only after a change. React takes no part in it. */
export function keepPainted(canvas: HTMLCanvasElement, document: AtlasDocument): () => void {
  let frame = 0;
  let shown: PagePicture | undefined;

  async function sendPicture(picture: PagePicture | undefined): Promise<void> {
    shown = picture;
    // These share the pixels of the originals, which the thumbnails go on using.
    const levels = await Promise.all(picture?.levels.map((level) => createImageBitmap(level)) ?? []);
    if (shown === picture) send({ levels }, levels);
  }

  function repaint(): void {
    frame = 0;
    const picture = document.pictureOf(document.state.page);
    if (picture !== shown) void sendPicture(picture);
    const sketch = sketchOf(document);
    send(
      { sketch },
      sketch.marks.flatMap((mark) => (mark.shape === 'outlines' ? [mark.rects.buffer] : [])),
    );
    canvas.dataset.view = `${sketch.view.origin.x} ${sketch.view.origin.y} ${sketch.view.zoom}`;
  }

  const schedule = (): void => void (frame ||= requestAnimationFrame(repaint));
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    // Whole device pixels, or the browser would resample the picture to fit.
    const [width, height] = [contentRect.width, contentRect.height].map(
      (side) => Math.max(1, Math.floor(side * devicePixelRatio)) / devicePixelRatio,
    );
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    document.set({ canvasSize: { width, height } });
  });
  // This box also changes when the window moves to a screen of another density. Safari lacks it.
  resizes.observe(
    canvas.parentElement!,
    'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {},
  );
  const offscreen = canvas.transferControlToOffscreen();
  send({ canvas: offscreen }, [offscreen]);
  sendBackdrop();
  const stops = [
    useTheme.subscribe(sendBackdrop),
    document.content.subscribe(schedule),
    document.editor.subscribe((now, before) => looksDifferent(now, before) && schedule()),
  ];
  return () => {
    for (const stop of stops) stop();
    resizes.disconnect();
    cancelAnimationFrame(frame);
    shown = undefined;
    send({ canvas: undefined, sketch: undefined, levels: [] });
  };
}
