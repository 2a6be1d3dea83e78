import type { Size } from '../../core/geometry';

const SMALLEST = 1 / 32;
/** Frames slower than the first get fewer pixels, aiming for the second. */
export const SLOW_MS = 300;
const AIM_MS = 120;
const FRAMES_TO_DECIDE = 3;

/** Trades pixels for frames when a shader is slow. The scale is a power of two, and changes seldom. */
export class Resolution {
  scale = 1;
  /** Counts up for slow frames in a row, and down for those that could afford more pixels. */
  #run = 0;

  get canShrink(): boolean {
    return this.scale > SMALLEST;
  }

  reset(): void {
    this.scale = 1;
    this.#run = 0;
  }

  shrinkFor(frameMs: number): void {
    const halvings = Math.max(1, Math.round(Math.log2(frameMs / AIM_MS) / 2));
    this.scale = Math.max(SMALLEST, this.scale / 2 ** halvings);
    this.#run = 0;
  }

  /** Growing would clear a shader's buffers again and again, so one that has them only shrinks. */
  observe(frameMs: number, mayGrow: boolean): void {
    if (frameMs > SLOW_MS) this.#run = Math.max(0, this.#run) + 1;
    else this.#run = frameMs * 4 < AIM_MS * 1.5 && mayGrow ? Math.min(0, this.#run) - 1 : 0;
    if (this.#run >= FRAMES_TO_DECIDE) this.shrinkFor(frameMs);
    if (this.#run > -FRAMES_TO_DECIDE) return;
    this.scale = Math.min(1, this.scale * 2);
    this.#run = 0;
  }
}

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
