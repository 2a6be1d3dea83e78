import type { PixelPoint } from '../../core/coordinates';
import { messageOf } from '../../core/errors';
import type { Show } from '../../core/project/show';
import type { BuildReport, EngineEvents, ViewOptions } from '../api';
import { build, type Built } from '../build/builder';
import type { Library } from '../build/library';
import { hasMemory, passesIn } from '../build/plan';
import { Programs } from '../build/programs';
import type { LoadedShader } from '../build/shader';
import { openContext, type Gl } from '../context';
import { Device } from '../draw/device';
import { isLight, Runaway, TooSlow, type Pace } from '../draw/watchdog';
import { nextTask } from '../pause';
import { Resolution, scaled, SLOW_MS } from './resolution';
import { Screen } from './screen';
import { Transport } from './transport';

/** All that a lost context takes with it. */
interface Session {
  device: Device;
  programs: Programs;
  screen: Screen;
  /** The desktop's or the phone's, or both. */
  builds: Built[];
}

class Interrupted extends Error {}

const PATIENCE_MS = 150;
const REPORT_EVERY_MS = 100;
/** A playing shader's loops are checked on one frame in so many; between them the budget holds. */
const WATCH_EVERY = 30;
const RESTORE_AFTER_MS = 500;

/** The live preview: one loop that builds what has changed and draws a frame, or sleeps. */
export class Preview {
  readonly transport = new Transport();
  readonly #library: Library;
  readonly #events: EngineEvents;
  readonly #resolution = new Resolution();
  readonly #questions: (() => void)[] = [];
  #session?: Session;
  #show?: Show;
  #view: ViewOptions = { nonFinite: false, phone: 'off' };
  #lastGood = new Map<string, LoadedShader>();
  #report?: BuildReport;
  #held = false;
  #busy = false;
  /** What the loop owes: a build, a frame, clear buffers, and that frame again with all its pixels. */
  #owed = { build: false, frame: false, clear: false, detail: false };
  #last = { frameMs: 0, reportedAt: 0, scale: 1 };
  #wake = (): void => {};

  constructor(library: Library, events: EngineEvents) {
    this.#library = library;
    this.#events = events;
    void this.#run();
  }

  attach(canvas: OffscreenCanvas): void {
    const gl = openContext(canvas);
    if (!gl) return this.#events.context('unavailable');
    const lose = gl.getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      if (this.#session?.device.gl !== gl) return;
      this.#session = undefined;
      this.#events.context('lost');
      // The browser restores a context that it took away itself, but not one that was lost on request.
      setTimeout(() => gl.isContextLost() && lose?.restoreContext(), RESTORE_AFTER_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => this.#session ?? this.#begin(gl));
    const earlier = this.#session?.device.gl;
    this.#begin(gl);
    earlier?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  show(show: Show): void {
    const shadersOf = (each: Show | undefined): string =>
      each?.project.effects.map(({ shader }) => shader).join() ?? '';
    if (shadersOf(show) !== shadersOf(this.#show)) {
      this.#resolution.reset();
      this.transport.recount();
      this.#owed.clear = true;
    }
    this.#show = show;
    this.#session?.programs.forgiveRunaways();
    this.rebuild();
  }

  setView(view: ViewOptions): void {
    const isOtherCode = view.phone !== this.#view.phone;
    this.#view = view;
    if (isOtherCode && this.#remembers()) this.#startBuffersOver();
    if (isOtherCode) this.rebuild();
    else this.redraw();
  }

  hold(held: boolean): void {
    this.#held = held;
    this.transport.setPlaying(this.transport.playing);
    this.redraw();
  }

  seek(time: number): void {
    this.transport.seek(time);
    this.#owed.clear ||= time === 0;
    if (this.#session?.programs.forgiveRunaways()) this.rebuild();
    else this.redraw();
  }

  pointer({ x, y }: PixelPoint, pressed: boolean): void {
    const stage = this.#session?.builds[0]?.plan.stage;
    if (!stage) return;
    const began = this.transport.point({ x: x / stage.width, y: y / stage.height }, pressed);
    const follows = this.#passes().some(({ uniforms }) =>
      uniforms.some(({ feed, touch }) => touch ?? feed?.startsWith('mouse')),
    );
    if (began && this.#show?.project.stage.restartOnTouch) this.seek(0);
    else if (follows && !this.transport.playing) this.redraw();
  }

  /** Answered between frames: a watched one leaves its targets half drawn while it waits. */
  readPixel({ x, y }: PixelPoint): Promise<number[] | undefined> {
    return new Promise((resolve) => {
      this.#questions.push(() => {
        const stage = this.#session?.builds[0]?.plan.stage;
        resolve(
          stage &&
            this.#session?.screen.valueAt((Math.floor(x) + 0.5) / stage.width, (Math.floor(y) + 0.5) / stage.height),
        );
      });
      if (!this.transport.playing || this.#held || !this.#session) this.#wake();
    });
  }

  rebuild(): void {
    this.#owed.build = true;
    this.redraw();
  }

  redraw(): void {
    this.#owed.frame = true;
    this.#wake();
  }

  #begin(gl: Gl): void {
    const device = new Device(gl);
    const programs = new Programs(gl, () => this.#setBusy(true));
    this.#session = { device, programs, screen: new Screen(device), builds: [] };
    this.#startBuffersOver();
    this.#events.context('ready');
    this.rebuild();
  }

  #startBuffersOver(): void {
    this.transport.recount();
    this.#owed.clear = true;
  }

  #passes(): ReturnType<typeof passesIn> {
    return this.#session?.builds.flatMap(({ plan }) => passesIn(plan)) ?? [];
  }

  #remembers(): boolean {
    return this.#session?.builds.some(({ plan }) => hasMemory(plan)) ?? false;
  }

  #setBusy(busy: boolean): void {
    if (busy !== this.#busy) this.#events.busy(busy);
    this.#busy = busy;
  }

  async #run(): Promise<never> {
    for (;;) {
      const [session, show] = [this.#session, this.#show];
      if (session && show && !this.#held)
        await this.#turn(session, show).catch((error) => this.#failed(error, session, show));
      const isOwed = Object.values(this.#owed).includes(true) || (this.transport.wantsFrame && !this.transport.playing);
      const hasPlan = this.#owed.build || Boolean(this.#session?.builds.length);
      const canWork = this.#session && this.#show && !this.#held && hasPlan;
      if (!canWork || !this.#owed.build) for (const answer of this.#questions.splice(0)) answer();
      if (!canWork || !isOwed) await this.#sleep(Boolean(canWork) && this.transport.playing);
      // Edits that are already waiting get in first, so that only the latest is compiled.
      await nextTask();
    }
  }

  #sleep(untilNextFrame: boolean): Promise<void> {
    return new Promise((resolve) => {
      const request = untilNextFrame ? requestAnimationFrame(() => resolve()) : 0;
      this.#wake = () => resolve(cancelAnimationFrame(request));
    });
  }

  async #turn(session: Session, show: Show): Promise<void> {
    const isNew = this.#owed.build;
    if (isNew) await this.#build(session, show);
    // After a restart, frame 0 belongs to the newest code.
    const isOutdated = this.#owed.build && this.#owed.clear;
    if (session !== this.#session || session.builds.length === 0 || isOutdated) return;
    if (this.#owed.frame || this.#owed.detail || this.transport.wantsFrame) await this.#draw(session, show);
    this.#sendReport();
    this.#lastGood = session.builds[0].running;
    this.#setBusy(false);
    if (isNew) session.screen.sweep();
  }

  #sendReport(): void {
    if (this.#report) this.#events.built(this.#report);
    this.#report = undefined;
  }

  async #build(session: Session, show: Show): Promise<void> {
    this.#owed.build = false;
    const started = performance.now();
    const { programs, device } = session;
    const workshop = { library: this.#library, programs, largestSide: device.largestSide, lastGood: this.#lastGood };
    const phones = { off: [false], on: [true], beside: [false, true], difference: [false, true] }[this.#view.phone];
    const builds: Built[] = [];
    for (const phone of phones) builds.push(await build(show, phone, workshop));
    const buffersOf = (built: Built | undefined): string =>
      built?.plan.effects.flatMap(({ passes }) => passes.flatMap(({ buffer }) => buffer ?? [])).join() ?? '';
    if (buffersOf(builds[0]) !== buffersOf(session.builds[0])) this.#startBuffersOver();
    session.builds = builds;
    if (!this.#passes().some(({ program }) => !isLight(program))) this.#resolution.reset();
    const [{ report }] = builds;
    const diagnostics =
      report.diagnostics.length > 0 ? report.diagnostics : builds[builds.length - 1].report.diagnostics;
    this.#report = { ...report, diagnostics, files: this.#library.sweep(), compileMs: performance.now() - started };
    programs.sweep();
  }

  async #draw({ screen, builds, device }: Session, { project }: Show): Promise<void> {
    const [owed, view, { transport }] = [this.#owed, this.#view, this];
    if ((view.phone === 'beside' || view.phone === 'difference') !== builds.length > 1) throw new Interrupted();
    const { stage } = builds[0].plan;
    const isDetail = owed.detail && !owed.frame && !transport.wantsFrame;
    const fitting = Math.min(1, device.largestSide / builds.length / Math.max(stage.width, stage.height));
    const scale = Math.min(fitting, isDetail ? 1 : this.#resolution.scale);
    if (scale !== this.#last.scale && this.#remembers()) this.#startBuffersOver();
    if (owed.clear) screen.clearBuffers();
    const isChanged = owed.frame || isDetail || !transport.playing;
    Object.assign(owed, { frame: false, clear: false, detail: false });
    this.#last.scale = scale;

    const moment = transport.next(project.stage.speed);
    const started = performance.now();
    const isWatched = isChanged || this.#last.frameMs > SLOW_MS / 2 || moment.frame % WATCH_EVERY === 0;
    const pace = isWatched ? this.#pace(started, isDetail) : undefined;
    const { drawCalls, textureBinds } = await screen.draw(
      builds.map(({ plan }) => plan),
      moment,
      scaled(stage, scale),
      view,
      pace,
    );
    transport.drew(moment);

    const now = performance.now();
    const frameMs = now - started;
    const isHeavy = this.#passes().some(({ program }) => !isLight(program));
    if (!isDetail) this.#last.frameMs = frameMs;
    if (isHeavy && !isDetail) this.#resolution.observe(frameMs, !this.#remembers());
    owed.detail = scale < fitting && !transport.playing && !this.#remembers();
    if (!isChanged && now - this.#last.reportedAt < REPORT_EVERY_MS) return;
    this.#last.reportedAt = now;
    const { time, frame } = moment;
    this.#events.drew({ time, frame, playing: transport.playing, frameMs, drawCalls, textureBinds, scale });
  }

  #pace(started: number, isDetail: boolean): Pace {
    const session = this.#session;
    return {
      patienceMs: PATIENCE_MS,
      limitMs: isDetail || !this.#resolution.canShrink ? Infinity : 2 * SLOW_MS,
      check: () => {
        // A short frame is let finish, or a dragged slider would never show anything.
        const isStale = this.#owed.frame && (isDetail || performance.now() - started > SLOW_MS);
        if (isStale || this.#held || session !== this.#session) throw new Interrupted();
      },
    };
  }

  #failed(error: unknown, session: Session, { project }: Show): void {
    this.#owed.frame = true;
    if (error instanceof TooSlow) this.#resolution.shrinkFor(error.expectedMs);
    else if (error instanceof Runaway) this.#owed.build = true;
    // Errors must show while the user types on, though no slow frame gets done.
    else if (error instanceof Interrupted) this.#sendReport();
    else {
      // Such as a lost connection to the host. Nothing more is drawn until something changes.
      session.builds = [];
      if (session.device.gl.isContextLost()) return;
      this.#setBusy(false);
      const size = { width: project.stage.width, height: project.stage.height };
      const notices = [`The preview stopped: ${messageOf(error)}`];
      this.#events.built({
        shaders: [],
        diagnostics: [],
        outside: [],
        notices,
        files: this.#library.sweep(),
        compileMs: 0,
        size,
      });
    }
  }
}
