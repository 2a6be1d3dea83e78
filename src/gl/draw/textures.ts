import type { Sampling } from '../../core/glsl/dialects/dialect';
import type { SamplerShape } from '../../core/glsl/program/unit';
import type { Pixels } from '../build/plan';
import type { Gl } from '../context';
import type { Texture } from './target';

export interface Upload {
  shape: SamplerShape;
  /** The picture's top goes to v = 1. */
  vUp: boolean;
  premultiply: boolean;
}

function upload(gl: Gl, pixels: Pixels, { shape, vUp, premultiply }: Upload): Texture {
  const { width, height, data, depth = 1, channels = 4 } = pixels as Pixels & { depth?: number; channels?: number };
  const kind = { '2d': gl.TEXTURE_2D, cube: gl.TEXTURE_CUBE_MAP, '3d': gl.TEXTURE_3D }[shape];
  const [stored, format] = channels === 1 ? [gl.R8, gl.RED] : [gl.RGBA8, gl.RGBA];
  const handle = gl.createTexture();
  gl.bindTexture(kind, handle);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, shape === '2d' && vUp);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, shape === '2d' && premultiply);
  if (shape === '3d') gl.texImage3D(kind, 0, stored, width, height, depth, 0, format, gl.UNSIGNED_BYTE, data);
  for (let face = 0; shape !== '3d' && face < depth; face++) {
    const into = shape === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : kind;
    gl.texImage2D(into, 0, stored, width, height, 0, format, gl.UNSIGNED_BYTE, data, face * width * height * channels);
  }
  return { handle, kind, width, height, depth: shape === '3d' ? depth : 1, hasMipmaps: false };
}

/** Frames for which a texture that nothing reads is kept: an animation may come back to its page. */
const IDLE_FRAMES = 600;
const MOST_IDLE_BYTES = 64 * 1024 * 1024;

/** Uploads pixels once for each way that they are read, and binds textures to units. */
export class Textures {
  binds = 0;
  readonly #gl: Gl;
  readonly #uploaded = new Map<Pixels, { lastUsed: number; variants: Map<string, Texture> }>();
  readonly #samplers = new Map<string, WebGLSampler>();
  #bound: (Texture | undefined)[] = [];
  #frame = 0;

  constructor(gl: Gl) {
    this.#gl = gl;
  }

  of(pixels: Pixels, how: Upload): Texture {
    const entry = this.#uploaded.get(pixels) ?? { lastUsed: 0, variants: new Map<string, Texture>() };
    const key = `${how.vUp} ${how.premultiply}`;
    let texture = entry.variants.get(key);
    if (!texture) {
      texture = upload(this.#gl, pixels, how);
      this.#uploaded.set(pixels, entry);
      entry.variants.set(key, texture);
      this.forgetBindings();
    }
    entry.lastUsed = this.#frame;
    return texture;
  }

  bind(unit: number, texture: Texture, sampling: Sampling): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindSampler(unit, this.#sampler(sampling));
    if (this.#bound[unit] !== texture) {
      gl.bindTexture(texture.kind, texture.handle);
      this.#bound[unit] = texture;
      this.binds++;
    }
    if (sampling.filter !== 'mipmap' || texture.hasMipmaps) return;
    gl.generateMipmap(texture.kind);
    texture.hasMipmaps = true;
  }

  /** Making a texture or a target binds it. */
  forgetBindings(): void {
    this.#bound = [];
  }

  /** Frees textures that have gone unread for long, and the oldest unread ones beyond a total size. */
  endFrame(): void {
    let idleBytes = 0;
    for (const [pixels, { lastUsed, variants }] of [...this.#uploaded].reverse()) {
      if (lastUsed === this.#frame) continue;
      idleBytes += Math.max(pixels.data.length, MOST_IDLE_BYTES / 256);
      if (this.#frame - lastUsed < IDLE_FRAMES && idleBytes <= MOST_IDLE_BYTES) continue;
      for (const { handle } of variants.values()) this.#gl.deleteTexture(handle);
      this.#uploaded.delete(pixels);
    }
    this.#frame++;
  }

  #sampler({ filter, wrap }: Sampling): WebGLSampler {
    const gl = this.#gl;
    const known = this.#samplers.get(filter + wrap);
    if (known) return known;
    const sampler = gl.createSampler();
    const shrinking = { nearest: gl.NEAREST, linear: gl.LINEAR, mipmap: gl.LINEAR_MIPMAP_LINEAR }[filter];
    const wrapping = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT }[wrap];
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, shrinking);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter === 'nearest' ? gl.NEAREST : gl.LINEAR);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R])
      gl.samplerParameteri(sampler, axis, wrapping);
    this.#samplers.set(filter + wrap, sampler);
    return sampler;
  }
}
