import { screenToPixel, type View } from '../../../core/coordinates';
import type { Point, Rect, Size } from '../../../core/geometry';

/** The theme's colours that the canvas uses. */
export interface Backdrop {
  outside: string;
  checker: [string, string];
}

/** Draws in a page's pixels, with every edge on a whole device pixel. Making one clears the canvas. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** CSS pixels, and device pixels, to one of the page's. */
  readonly zoom: number;
  readonly scale: number;
  /** The whole pixels of the page's plane that are in view. */
  readonly visible: Rect;
  readonly #origin: Point;
  readonly #backdrop: Backdrop;
  /** Device pixels to a CSS pixel, rounded. */
  readonly #unit = Math.max(1, Math.round(devicePixelRatio));

  constructor(context: CanvasRenderingContext2D, view: View, size: Size, backdrop: Backdrop) {
    this.context = context;
    this.zoom = view.zoom;
    this.scale = view.zoom * devicePixelRatio;
    this.#origin = { x: view.origin.x * devicePixelRatio, y: view.origin.y * devicePixelRatio };
    this.#backdrop = backdrop;
    const corner = screenToPixel({ x: 0, y: 0 }, view);
    const [width, height] = [size.width, size.height].map((side) => Math.ceil(side / view.zoom) + 1);
    this.visible = { x: Math.floor(corner.x), y: Math.floor(corner.y), width, height };
    context.fillStyle = backdrop.outside;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  }

  #x(x: number): number {
    return Math.round(this.#origin.x + x * this.scale);
  }

  #y(y: number): number {
    return Math.round(this.#origin.y + y * this.scale);
  }

  onDevice(rect: Rect): Rect {
    const [x, y] = [this.#x(rect.x), this.#y(rect.y)];
    return { x, y, width: this.#x(rect.x + rect.width) - x, height: this.#y(rect.y + rect.height) - y };
  }

  fill(rect: Rect, style: string | CanvasPattern): void {
    const { x, y, width, height } = this.onDevice(rect);
    this.context.fillStyle = style;
    this.context.fillRect(x, y, width, height);
  }

  checker(rect: Rect, cssSide: number): void {
    const side = cssSide * this.#unit;
    const tile = new OffscreenCanvas(2 * side, 2 * side).getContext('2d')!;
    for (const cell of [0, 1, 2, 3]) {
      tile.fillStyle = this.#backdrop.checker[cell % 3 === 0 ? 0 : 1];
      tile.fillRect((cell % 2) * side, (cell >> 1) * side, side, side);
    }
    this.context.imageSmoothingEnabled = false;
    this.fill(rect, this.context.createPattern(tile.canvas, 'repeat')!);
  }

  grid(area: Rect, step: number, colour: string): void {
    const { x, y, width, height } = this.onDevice(area);
    this.context.fillStyle = colour;
    for (let column = Math.ceil(area.x / step) * step; column < area.x + area.width; column += step) {
      this.context.fillRect(this.#x(column), y, 1, height);
    }
    for (let row = Math.ceil(area.y / step) * step; row < area.y + area.height; row += step) {
      this.context.fillRect(x, this.#y(row), width, 1);
    }
  }

  /** Just inside each rectangle. */
  outline(rects: readonly Rect[], colour: string, cssWidth = 1): void {
    // Thousands of thick outlines would hide the art, and hairlines are much quicker to draw.
    const thickness = rects.length > 1000 ? 1 : cssWidth * this.#unit;
    this.context.strokeStyle = colour;
    this.context.lineWidth = thickness;
    for (const rect of rects) {
      const { x, y, width, height } = this.onDevice(rect);
      this.context.strokeRect(
        x + thickness / 2,
        y + thickness / 2,
        Math.max(1, width - thickness),
        Math.max(1, height - thickness),
      );
    }
  }

  /** Level or upright. */
  line(from: Point, to: Point, colour: string): void {
    const [x, y] = [this.#x(Math.min(from.x, to.x)), this.#y(Math.min(from.y, to.y))];
    const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)].map(
      (side) => side * this.scale || this.#unit,
    );
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  knob(at: Point, shape: 'round' | 'square', colour: string): void {
    const { context } = this;
    const radius = (shape === 'round' ? 5 : 3) * this.#unit;
    context.beginPath();
    context.roundRect(
      this.#x(at.x) - radius,
      this.#y(at.y) - radius,
      2 * radius,
      2 * radius,
      shape === 'round' ? radius : 0,
    );
    Object.assign(context, { fillStyle: colour, strokeStyle: '#101216', lineWidth: 2 * this.#unit });
    context.stroke();
    context.fill();
  }

  /** In the rectangle's top left corner, cut to its width. */
  label(text: string, rect: Rect, background: string): void {
    const { context } = this;
    const unit = this.#unit;
    const { x, y, width } = this.onDevice(rect);
    context.font = `${10 * unit}px system-ui, sans-serif`;
    const box = new Path2D();
    box.rect(x + unit, y + unit, Math.min(width - 2 * unit, context.measureText(text).width + 6 * unit), 14 * unit);
    context.save();
    context.clip(box);
    context.fillStyle = background;
    context.fill(box);
    context.fillStyle = '#ffffff';
    context.fillText(text, x + 4 * unit, y + 11 * unit);
    context.restore();
  }
}
