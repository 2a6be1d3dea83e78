import type { Rect, Size } from '../../core/geometry';
import type { RgbaImage } from '../../core/image/image';
import type { Gl } from '../context';

export type Depth = 'byte' | 'half' | 'float';

export interface Texture extends Size {
  handle: WebGLTexture;
  /** TEXTURE_2D, TEXTURE_CUBE_MAP or TEXTURE_3D. */
  kind: GLenum;
  depth?: number;
  /** Its smaller levels match its pixels. */
  hasMipmaps: boolean;
}

/** Somewhere to draw. Row 0 is the picture's bottom, as on the canvas. */
export interface Surface extends Size {
  framebuffer: WebGLFramebuffer | null;
  precision: Depth;
}

export interface Target extends Texture, Surface {
  /** Counts the times that it has been drawn into. */
  version: number;
}

export function createTarget(gl: Gl, { width, height }: Size, precision: Depth): Target {
  const [format, type] = {
    byte: [gl.RGBA8, gl.UNSIGNED_BYTE],
    half: [gl.RGBA16F, gl.HALF_FLOAT],
    float: [gl.RGBA32F, gl.FLOAT],
  }[precision];
  const [handle, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, handle);
  gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0);
  return { handle, framebuffer, kind: gl.TEXTURE_2D, width, height, precision, hasMipmaps: false, version: 0 };
}

export function drawInto(gl: Gl, surface: Surface | Target): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, surface.framebuffer);
  gl.viewport(0, 0, surface.width, surface.height);
  if (!('version' in surface)) return;
  surface.version++;
  surface.hasMipmaps = false;
}

export function readBytes(gl: Gl, { x, y, width, height }: Rect): Uint8Array {
  const bytes = new Uint8Array(width * height * 4);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return bytes;
}

/** Waits until all that was drawn into the surface is done. */
export function readPixel(gl: Gl, surface: Surface, x = 0, y = 0): number[] {
  gl.bindFramebuffer(gl.FRAMEBUFFER, surface.framebuffer);
  if (surface.precision === 'byte')
    return Array.from(readBytes(gl, { x, y, width: 1, height: 1 }), (byte) => byte / 255);
  const floats = new Float32Array(4);
  gl.readPixels(x, y, 1, 1, gl.RGBA, gl.FLOAT, floats);
  return [...floats];
}

export function readImage(gl: Gl, { framebuffer, width, height }: Surface): RgbaImage {
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  const bottomFirst = readBytes(gl, { x: 0, y: 0, width, height });
  const data = new Uint8Array(bottomFirst.length);
  const stride = width * 4;
  for (let row = 0; row < height; row++) {
    data.set(bottomFirst.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  }
  return { width, height, data };
}

/** Targets by name. One is made again, clear, when it is asked for at another size. */
export class Targets {
  readonly #gl: Gl;
  readonly #targets = new Map<string, Target>();
  readonly #used = new Set<string>();

  constructor(gl: Gl) {
    this.#gl = gl;
  }

  get(name: string, size: Size, precision: Depth): Target {
    const key = `${precision} ${name}`;
    let target = this.#targets.get(key);
    if (target?.width !== size.width || target.height !== size.height) {
      this.#free(key);
      target = createTarget(this.#gl, size, precision);
      this.#targets.set(key, target);
    }
    this.#used.add(key);
    return target;
  }

  /** Frees those that were not asked for since the last sweep. */
  sweep(): void {
    for (const key of this.#targets.keys()) if (!this.#used.has(key)) this.#free(key);
    this.#used.clear();
  }

  clear(): void {
    this.#used.clear();
    this.sweep();
  }

  #free(key: string): void {
    const target = this.#targets.get(key);
    this.#gl.deleteFramebuffer(target?.framebuffer ?? null);
    this.#gl.deleteTexture(target?.handle ?? null);
    this.#targets.delete(key);
  }
}
