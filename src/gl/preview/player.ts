import type { PixelPoint } from '../../core/coordinates';
import type { FrameReport, ViewOptions } from '../api';
import { hasMemory, isStill, passesIn, type Plan } from '../build/plan';
import type { Device } from '../draw/device';
import type { Moment } from '../draw/moment';
import { isLight, TooSlow } from '../draw/watchdog';
import { Resolution, scaled, SLOW_MS } from './resolution';
import { Screen } from './screen';
import type { Transport } from './transport';

/** A frame was dropped half drawn, because something newer is wanted. */
export class Interrupted extends Error {}

const PATIENCE_MS = 150;
/** Slower frames are drawn in slices, to let the window's own drawing in between. */
const SLICED_MS = 200;
const REPORT_EVERY_MS = 100;
/** A playing shader's loops are checked on one frame in so many; between them the budget holds. */
const WATCH_EVERY = 60;

const bufferNames = ([plan]: Plan[]): string =>
  plan?.effects.flatMap(({ passes }) => passes.flatMap(({ buffer }) => buffer ?? [])).join() ?? '';

/** Decides which frames to draw on one context, at what resolution, and how warily. */
export class Player {
  /** The desktop's or the phone's, or both. */
  plans: Plan[] = [];
  readonly #device: Device;
  readonly #transport: Transport;
  readonly #screen: Screen;
  readonly #resolution = new Resolution();
  /** A frame because something changed, clear buffers, that frame again with all its pixels, and a tidy-up. */
  readonly #owed = { frame: false, clear: false, detail: false, sweep: false };
  #last = { frameMs: 0, drawCalls: 0, textureBinds: 0, scale: 1 };
  #reportedAt = 0;

  constructor(device: Device, transport: Transport) {
    this.#device = device;
    this.#transport = transport;
    this.#screen = new Screen(device);
  }

  get isStartingOver(): boolean {
    return this.#owed.clear;
  }

  /** Nothing in the picture depends on the time or on input. */
  get isStill(): boolean {
    return this.plans.every(isStill);
  }

  /** How long there is nothing to do: no time, until the display's next frame, some milliseconds, or until woken. */
  get rest(): 'none' | 'frame' | number {
    const { playing, wantsFrame } = this.#transport;
    if (this.#owed.frame || this.#owed.detail || (wantsFrame && !playing)) return 'none';
    if (!playing) return Infinity;
    return this.isStill ? REPORT_EVERY_MS : 'frame';
  }

  get #isHeavy(): boolean {
    return this.plans.flatMap(passesIn).some(({ program }) => !isLight(program));
  }

  get #remembers(): boolean {
    return this.plans.some(hasMemory);
  }

  setPlans(plans: Plan[]): void {
    const differs = bufferNames(plans) !== bufferNames(this.plans) || plans.length !== this.plans.length;
    this.plans = plans;
    if (differs && this.#remembers) this.startOver();
    if (!this.#isHeavy) this.#resolution.reset();
    this.#owed.frame = this.#owed.sweep = true;
  }

  redraw(): void {
    this.#owed.frame = true;
  }

  /** Clears the buffers, which then need a frame 0 to set themselves up in. */
  startOver(): void {
    this.#transport.recount();
    this.#owed.clear = true;
  }

  tryFullResolution(): void {
    this.#resolution.reset();
  }

  valueAt({ x, y }: PixelPoint): number[] | undefined {
    const stage = this.plans[0]?.stage;
    return stage && this.#screen.valueAt((Math.floor(x) + 0.5) / stage.width, (Math.floor(y) + 0.5) / stage.height);
  }

  /** Draws what is due, if anything, and gives a report when one is due. It may throw Interrupted or Runaway. */
  async play(speed: number, view: ViewOptions, mustStop: () => boolean): Promise<FrameReport | undefined> {
    const [owed, transport] = [this.#owed, this.#transport];
    const { playing } = transport;
    if (!owed.frame && !owed.detail && !transport.wantsFrame) return undefined;
    const moves = playing ? !this.isStill : transport.wantsFrame;
    const isChanged = owed.frame || owed.detail || !playing;
    const scale = this.#scaleFor(owed.detail && !owed.frame && !moves ? 1 : this.#resolution.scale);
    if (scale !== this.#last.scale && this.#remembers) this.startOver();
    this.#last.scale = scale;
    const moment = transport.next(speed);
    if (isChanged || moves) await this.#draw(moment, view, isChanged, mustStop);
    transport.drew(moment);
    if (!isChanged && performance.now() - this.#reportedAt < REPORT_EVERY_MS) return undefined;
    this.#reportedAt = performance.now();
    return { ...this.#last, time: moment.time, frame: moment.frame, playing: transport.playing };
  }

  #scaleFor(wanted: number): number {
    const { width, height } = this.plans[0].stage;
    return Math.min(wanted, this.#device.largestSide / this.plans.length / Math.max(width, height));
  }

  async #draw(moment: Moment, view: ViewOptions, isChanged: boolean, mustStop: () => boolean): Promise<void> {
    const [owed, resolution, { scale }] = [this.#owed, this.#resolution, this.#last];
    const isDetail = scale > resolution.scale;
    if (owed.clear) this.#screen.clearBuffers();
    Object.assign(owed, { frame: false, clear: false, detail: false });
    const started = performance.now();
    const check = (): void => {
      // A short frame is let finish, or a dragged slider would never show anything.
      const isStale = owed.frame && (isDetail || performance.now() - started > 2 * SLOW_MS);
      if (isStale || mustStop()) throw new Interrupted();
    };
    const isWatched = isChanged || this.#last.frameMs > SLICED_MS || moment.frame % WATCH_EVERY === 0;
    const limitMs = isDetail || !resolution.canShrink ? Infinity : 1.5 * SLOW_MS;
    const pace = isWatched ? { patienceMs: PATIENCE_MS, limitMs, check } : undefined;
    try {
      const { drawCalls, textureBinds } = await this.#screen.draw(
        this.plans,
        moment,
        scaled(this.plans[0].stage, scale),
        view,
        pace,
      );
      this.#last = { frameMs: performance.now() - started, drawCalls, textureBinds, scale };
    } catch (error) {
      owed.frame = true;
      if (!(error instanceof TooSlow)) throw error;
      resolution.shrinkFor(error.expectedMs);
      throw new Interrupted();
    }
    if (this.#isHeavy && !isDetail) resolution.observe(this.#last.frameMs, !this.#remembers);
    const staysInView = !this.#transport.playing || this.isStill;
    owed.detail = scale < this.#scaleFor(1) && staysInView && !this.#remembers;
    if (owed.sweep) this.#screen.sweep();
    owed.sweep = false;
  }
}
