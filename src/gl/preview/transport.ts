import type { UvPoint } from '../../core/coordinates';
import { KEY_COUNT, keyboardTexture, type Moment, type Pointer } from '../draw/moment';

const STEP_SECONDS = 1 / 60;
/** A longer gap is a hidden window or a compile, not time that the user watched. */
const LONGEST_FRAME_SECONDS = 1;

/** The preview's clock, pointer and keyboard. */
export class Transport {
  playing = true;
  #time = 0;
  #delta = STEP_SECONDS;
  #frame = 0;
  /** The current frame number has not been drawn yet, so playing must not move past it. */
  #isFresh = true;
  #stepsOwed = 0;
  #tickedAt: number | undefined;
  #pointer: Pointer = { pressed: false, justPressed: false };
  #keyboard = keyboardTexture();

  /** There is a frame to draw, even if nothing else has changed. */
  get wantsFrame(): boolean {
    return this.playing || this.#isFresh || this.#stepsOwed > 0;
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.#tickedAt = undefined;
  }

  seek(time: number, frame = Math.round(time / STEP_SECONDS)): void {
    this.#time = time;
    this.#frame = frame;
    this.#isFresh = true;
    this.#stepsOwed = 0;
    this.#tickedAt = undefined;
  }

  /** Buffers that were cleared need a frame 0 to set themselves up in. */
  recount(): void {
    this.seek(this.#time, 0);
  }

  step(frames: number): void {
    this.setPlaying(false);
    if (frames > 0) this.#stepsOwed += frames;
    else this.seek(Math.max(0, this.#time + frames * STEP_SECONDS), Math.max(0, this.#frame + frames));
  }

  /** Tells whether this began a press. */
  point(at: UvPoint, pressed: boolean): boolean {
    const began = pressed && !this.#pointer.pressed;
    const { drag, press, justPressed } = this.#pointer;
    this.#pointer = {
      hover: at,
      drag: pressed ? at : drag,
      press: began ? at : press,
      pressed,
      justPressed: justPressed || began,
    };
    return began;
  }

  key(code: number, pressed: boolean): void {
    const data = this.#keyboard.data.slice();
    if (!(code >= 0 && code < KEY_COUNT) || pressed === data[code] > 0) return;
    data[code] = pressed ? 255 : 0;
    if (pressed) [data[KEY_COUNT + code], data[2 * KEY_COUNT + code]] = [255, 255 - data[2 * KEY_COUNT + code]];
    this.#keyboard = keyboardTexture(data);
  }

  /** Moves on, if it is playing or stepping, and gives the moment to draw. */
  next(speed: number): Moment {
    const now = performance.now();
    if (!this.#isFresh && (this.playing || this.#stepsOwed > 0)) {
      const passed = this.#tickedAt === undefined ? STEP_SECONDS : (now - this.#tickedAt) / 1000;
      this.#delta = this.playing ? Math.min(passed, LONGEST_FRAME_SECONDS) * speed : STEP_SECONDS;
      this.#time += this.#delta;
      this.#frame++;
      this.#isFresh = true;
      this.#stepsOwed = Math.max(0, this.#stepsOwed - 1);
      this.#tickedAt = now;
    }
    this.#tickedAt ??= now;
    const [pointer, keyboard] = [this.#pointer, this.#keyboard];
    return { time: this.#time, delta: this.#delta, frame: this.#frame, date: new Date(), pointer, keyboard };
  }

  /** What lasts for one frame ends here, unless it came while that frame was being drawn. */
  drew({ time, frame, pointer, keyboard }: Moment): void {
    if (time === this.#time && frame === this.#frame) this.#isFresh = false;
    if (pointer.justPressed) this.#pointer = { ...this.#pointer, justPressed: false };
    const wasJustPressed = (index: number): boolean => Math.floor(index / KEY_COUNT) === 1 && keyboard.data[index] > 0;
    if (!keyboard.data.subarray(KEY_COUNT, 2 * KEY_COUNT).includes(255)) return;
    this.#keyboard = keyboardTexture(this.#keyboard.data.map((value, index) => (wasJustPressed(index) ? 0 : value)));
  }
}
