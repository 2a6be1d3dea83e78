// Without a graphics card a 2D canvas is rasterised by the thread that draws on it, so that is not the window's.
import { Pen, type Backdrop } from './pen';
import type { Sketch } from './sketch';

/** A message replaces the parts that it has. */
export interface Painting {
  canvas?: OffscreenCanvas;
  levels?: ImageBitmap[];
  backdrop?: Backdrop;
  sketch?: Sketch;
}

const painting: Painting = {};
let frame = 0;

function paint(): void {
  frame = 0;
  const { canvas, levels = [], backdrop, sketch } = painting;
  if (!canvas || !backdrop || !sketch) return;
  const [width, height] = [sketch.size.width, sketch.size.height].map((side) => Math.round(side * sketch.density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  new Pen(canvas.getContext('2d')!, sketch).paint(backdrop, levels);
}

addEventListener('message', ({ data }: MessageEvent<Painting>) => {
  if (data.levels) for (const level of painting.levels ?? []) level.close();
  Object.assign(painting, data);
  frame ||= requestAnimationFrame(paint);
});
