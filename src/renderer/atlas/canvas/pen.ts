import { intersection } from '../../../core/atlas/rects';
import type { Point, Rect } from '../../../core/geometry';
import { drawFromLevels } from './levels';
import type { Mark, Sketch } from './sketch';

/** The theme's colours that the canvas uses. */
export interface Backdrop {
  outside: string;
  checker: [string, string];
}

const CHECKER_SIDE = 8;

/** Paints a sketch, with every edge on a whole device pixel. */
export class Pen {
  readonly #context: OffscreenCanvasRenderingContext2D;
  readonly #sketch: Sketch;
  /** Device pixels to one of the page's. */
  readonly #scale: number;
  /** Device pixels to a CSS pixel, rounded. */
  readonly #unit: number;
  /** The part of the page that is in view. */
  readonly #shown: Rect | undefined;

  constructor(context: OffscreenCanvasRenderingContext2D, sketch: Sketch) {
    this.#context = context;
    this.#sketch = sketch;
    this.#scale = sketch.view.zoom * sketch.density;
    this.#unit = Math.max(1, Math.round(sketch.density));
    this.#shown = intersection({ x: 0, y: 0, ...sketch.page }, sketch.visible);
  }

  paint(backdrop: Backdrop, levels: readonly ImageBitmap[]): void {
    const context = this.#context;
    context.fillStyle = backdrop.outside;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    if (this.#shown) {
      this.#checker(this.#shown, backdrop);
      drawFromLevels(context, levels, this.#scale, this.#shown, this.#onDevice(this.#shown));
    }
    for (const mark of this.#sketch.marks) this.#mark(mark);
  }

  #mark(mark: Mark): void {
    this.#context.fillStyle = this.#context.strokeStyle = mark.colour;
    if (mark.shape === 'outlines') this.#outlines(mark.rects, mark.cssWidth);
    else if (mark.shape === 'fill') this.#fill(mark.rect);
    else if (mark.shape === 'line') this.#line(mark.from, mark.to);
    else if (mark.shape === 'label') this.#label(mark.text, mark.rect);
    else if (mark.shape === 'grid') this.#grid(mark.step);
    else this.#knob(mark.at, mark.shape);
  }

  #x(x: number): number {
    return Math.round(this.#sketch.view.origin.x * this.#sketch.density + x * this.#scale);
  }

  #y(y: number): number {
    return Math.round(this.#sketch.view.origin.y * this.#sketch.density + y * this.#scale);
  }

  #onDevice(rect: Rect): Rect {
    const [x, y] = [this.#x(rect.x), this.#y(rect.y)];
    return { x, y, width: this.#x(rect.x + rect.width) - x, height: this.#y(rect.y + rect.height) - y };
  }

  #fill(rect: Rect): void {
    const { x, y, width, height } = this.#onDevice(rect);
    this.#context.fillRect(x, y, width, height);
  }

  #checker(rect: Rect, { checker }: Backdrop): void {
    const side = CHECKER_SIDE * this.#unit;
    const tile = new OffscreenCanvas(2 * side, 2 * side).getContext('2d')!;
    for (const cell of [0, 1, 2, 3]) {
      tile.fillStyle = checker[cell % 3 === 0 ? 0 : 1];
      tile.fillRect((cell % 2) * side, (cell >> 1) * side, side, side);
    }
    this.#context.imageSmoothingEnabled = false;
    this.#context.fillStyle = this.#context.createPattern(tile.canvas, 'repeat')!;
    this.#fill(rect);
  }

  #grid(step: number): void {
    const area = this.#shown;
    if (!area) return;
    const { x, y, width, height } = this.#onDevice(area);
    for (let column = Math.ceil(area.x / step) * step; column < area.x + area.width; column += step) {
      this.#context.fillRect(this.#x(column), y, 1, height);
    }
    for (let row = Math.ceil(area.y / step) * step; row < area.y + area.height; row += step) {
      this.#context.fillRect(x, this.#y(row), width, 1);
    }
  }

  /** Just inside each rectangle. A width of 0 is one device pixel. */
  #outlines(rects: Float32Array, cssWidth: number): void {
    const thickness = cssWidth * this.#unit || 1;
    this.#context.lineWidth = thickness;
    for (let at = 0; at < rects.length; at += 4) {
      const { x, y, width, height } = this.#onDevice({
        x: rects[at],
        y: rects[at + 1],
        width: rects[at + 2],
        height: rects[at + 3],
      });
      this.#context.strokeRect(
        x + thickness / 2,
        y + thickness / 2,
        Math.max(1, width - thickness),
        Math.max(1, height - thickness),
      );
    }
  }

  /** Level or upright. */
  #line(from: Point, to: Point): void {
    const [width, height] = [to.x - from.x, to.y - from.y].map((side) => Math.abs(side) * this.#scale || this.#unit);
    this.#context.fillRect(this.#x(Math.min(from.x, to.x)), this.#y(Math.min(from.y, to.y)), width, height);
  }

  #knob(at: Point, shape: 'round' | 'square'): void {
    const context = this.#context;
    const radius = (shape === 'round' ? 5 : 3) * this.#unit;
    context.beginPath();
    context.roundRect(
      this.#x(at.x) - radius,
      this.#y(at.y) - radius,
      2 * radius,
      2 * radius,
      shape === 'round' ? radius : 0,
    );
    Object.assign(context, { strokeStyle: '#101216', lineWidth: 2 * this.#unit });
    context.stroke();
    context.fill();
  }

  /** In the rectangle's top left corner, cut to its width. */
  #label(text: string, rect: Rect): void {
    const [context, unit] = [this.#context, this.#unit];
    const { x, y, width } = this.#onDevice(rect);
    context.font = `${10 * unit}px system-ui, sans-serif`;
    const box = new Path2D();
    box.rect(x + unit, y + unit, Math.min(width - 2 * unit, context.measureText(text).width + 6 * unit), 14 * unit);
    context.save();
    context.clip(box);
    context.fill(box);
    context.fillStyle = '#ffffff';
    context.fillText(text, x + 4 * unit, y + 11 * unit);
    context.restore();
  }
}
