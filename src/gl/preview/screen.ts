import type { Size } from '../../core/geometry';
import { BACKBUFFER } from '../../core/glsl/passes';
import type { ViewOptions } from '../api';
import type { Plan } from '../build/plan';
import type { Device } from '../draw/device';
import type { Moment } from '../draw/moment';
import { Painter, type Painted } from '../draw/painter';
import { drawInto, readPixel, type Target } from '../draw/target';
import type { Pace } from '../draw/watchdog';

const COPY = 'colour = texture(pictures[0], uv);';
// A buffer's alpha is data, and would hide the rest.
const OPAQUE = 'colour.a = 1.0;';
// By their bits: a compiler may assume that isnan() is false.
const MARK_NON_FINITE = `uvec4 bits = floatBitsToUint(texture(pictures[0], uv));
if (any(equal(bits, uvec4(0x7f800000u)))) colour = vec4(1.0, 1.0, 0.0, 1.0);
if (any(equal(bits, uvec4(0xff800000u)))) colour = vec4(0.0, 1.0, 1.0, 1.0);
if (any(greaterThan(bits & 0x7fffffffu, uvec4(0x7f800000u)))) colour = vec4(1.0, 0.0, 1.0, 1.0);`;
// Stretched, so that a step or two out of 255 can be seen.
const DIFFERENCE = `vec4 gap = abs(clamp(texture(pictures[0], uv), 0.0, 1.0) - clamp(texture(pictures[1], uv), 0.0, 1.0));
colour = vec4(sqrt(max(gap.rgb, gap.a)), 1.0);`;

/** Puts frames on the canvas as the view asks: one plan, or the desktop's and the phone's together. */
export class Screen {
  readonly #device: Device;
  readonly #painters: [Painter, Painter];
  #shown?: { size: Size; count: number; buffers: (Target | undefined)[] };

  constructor(device: Device) {
    this.#device = device;
    this.#painters = [new Painter(device), new Painter(device)];
  }

  clearBuffers(): void {
    for (const painter of this.#painters) painter.clearBuffers();
    this.#shown = undefined;
  }

  /** Frees what the frames since the last sweep have not used. */
  sweep(): void {
    for (const painter of this.#painters) painter.sweep();
  }

  /** Returns once the GPU is done, so that no more than one frame is ever in flight. */
  async draw(plans: Plan[], moment: Moment, size: Size, view: ViewOptions, pace: Pace | undefined): Promise<Painted> {
    const { gl, textures } = this.#device;
    const canvasSize = { width: size.width * (view.phone === 'beside' ? 2 : 1), height: size.height };
    const isPlain = plans.length === 1 && !view.buffer && !view.split && this.#fits(canvasSize);
    const into = view.nonFinite ? 'floats' : isPlain ? 'canvas' : undefined;
    const all: Painted[] = [];
    this.#shown = undefined;
    for (const [index, plan] of plans.entries()) {
      all.push(await this.#painters[index].paint(plan, moment, { size, pace, into, withScene: Boolean(view.split) }));
    }
    // Resizing clears the canvas, so it waits until there is something to show.
    if (!this.#fits(canvasSize)) Object.assign(gl.canvas, canvasSize);
    const buffers = plans.map((plan, index) => this.#bufferInView(plan, index, size, view));
    this.#present(all, buffers, view);
    readPixel(gl, this.#device.canvas());
    textures.endFrame();
    this.#shown = { size, count: plans.length, buffers };
    return all[0];
  }

  /** `u` and `v` run 0..1 over the stage from its top left; beside it, the phone's picture has `u` from 1 to 2. */
  valueAt(u: number, v: number): number[] | undefined {
    const side = Math.floor(u);
    if (!this.#shown || side < 0 || side >= this.#shown.count || v < 0 || v >= 1) return undefined;
    const { size, buffers } = this.#shown;
    const [x, y] = [Math.floor((u - side) * size.width), size.height - 1 - Math.floor(v * size.height)];
    const buffer = buffers[side];
    return buffer ? readPixel(this.#device.gl, buffer, x, y) : this.#painters[side].exactPixel(x, y);
  }

  #fits({ width, height }: Size): boolean {
    const { canvas } = this.#device.gl;
    return canvas.width === width && canvas.height === height;
  }

  #bufferInView({ effects }: Plan, index: number, size: Size, { buffer }: ViewOptions): Target | undefined {
    const effect = effects.find((each) => each.index === buffer?.effect);
    const exists = buffer?.name !== BACKBUFFER && effect?.passes.some((pass) => pass.buffer === buffer?.name);
    return buffer && effect && exists ? this.#painters[index].buffer(effect, buffer.name, size) : undefined;
  }

  #present(all: Painted[], buffers: (Target | undefined)[], view: ViewOptions): void {
    const device = this.#device;
    const pictures = all.flatMap(({ picture }, index) => buffers[index] ?? picture ?? []);
    if (view.phone === 'difference') return device.fill(device.canvas(), DIFFERENCE, pictures);
    if (pictures.length === 0) return;
    // Chromium wipes a canvas that it has shown at the next draw or read. A blit is neither, and would be wiped after.
    drawInto(device.gl, device.canvas());
    device.gl.clear(device.gl.COLOR_BUFFER_BIT);
    for (const [index, picture] of pictures.entries()) {
      const left = index * picture.width;
      const statements = [COPY, buffers[index] ? OPAQUE : '', view.nonFinite ? MARK_NON_FINITE : ''].join('');
      if (picture.precision === 'byte' && statements === COPY) device.showBytes(picture, left, picture.width);
      else device.fill(device.canvas(), statements, [picture], left);
      const { scene } = all[index];
      if (view.split && scene)
        device.showBytes(scene, left, Math.round(scene.width * Math.min(1, Math.max(0, view.split))));
    }
  }
}
