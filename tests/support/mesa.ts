import { spawnSync } from 'node:child_process';
import type { RgbaImage } from '../../src/core/image/image';
import { paint, pixelAt, tempFolder } from './files';

export interface MesaDraw {
  fragment: string;
  /** By default a full-frame quad that gives the fragment shader `v_uv`, with v up. */
  vertex?: string;
  /** The context's version. ES 2 is the default, unless the fragment shader says `#version 300 es`. */
  es?: 2 | 3;
  width?: number;
  height?: number;
  uniforms?: Record<string, number[]>;
  /** A value for each corner of a strip: bottom left, bottom right, top left, top right. */
  attributes?: Record<string, number[][]>;
  /** An image's first row is at v = 0. */
  textures?: Record<string, { image: RgbaImage; filter?: 'nearest' | 'linear'; wrap?: 'clamp' | 'repeat' }>;
}

/** Clip-space corners, in the order that `attributes` takes. */
export const QUAD = [-1, 1].flatMap((y) => [-1, 1].map((x) => [x, y]));

const runner = `${tempFolder()}/mesa-runner`;

function quadShader(modern: boolean) {
  const inputs = modern ? '#version 300 es\nin vec2 a_corner; out' : 'attribute vec2 a_corner; varying';
  return `${inputs} vec2 v_uv; void main() { v_uv = a_corner * .5 + .5; gl_Position = vec4(a_corner, 0., 1.); }`;
}

function run(draw: MesaDraw, format: 'byte' | 'float') {
  const modern = /#\s*version\s+300/.test(draw.fragment);
  const { fragment, vertex = quadShader(modern), es = modern ? 3 : 2, width = 1, height = 1 } = draw;
  const textures = Object.entries(draw.textures ?? {});
  const texels = Object.fromEntries(textures.map(([name, { image }]) => [`${name}.rgba`, image.data]));
  const args = [
    [es, width, height, format, 'vertex', 'fragment'],
    ...Object.entries(draw.uniforms ?? {}).map(([name, values]) => ['uniform', name, values.join(' ')]),
    ...Object.entries({ a_corner: QUAD, ...draw.attributes }).map(([name, corners]) => {
      return ['attribute', name, corners[0].length, corners.flat().join(' ')];
    }),
    ...textures.map(([name, { image, filter = 'nearest', wrap = 'clamp' }]) => {
      return ['texture', name, `${name}.rgba`, image.width, image.height, filter, wrap];
    }),
  ];
  const driver = { LIBGL_ALWAYS_SOFTWARE: '1', MESA_SHADER_CACHE_DISABLE: 'true', LP_NUM_THREADS: '0' };
  const result = spawnSync(runner, args.flat().map(String), {
    cwd: tempFolder({ vertex, fragment, ...texels }),
    env: { ...process.env, ...driver, ...(es === 2 && { MESA_GLES_VERSION_OVERRIDE: '2.0' }) },
    maxBuffer: 2 ** 28,
  });
  if (result.status !== 0) throw new Error(`Mesa: ${String(result.error ?? result.stderr)}`);
  return new Uint8Array(result.stdout);
}

/** The picture, top row first. Throws the driver's log when it rejects a shader. */
export function drawOnMesa(draw: MesaDraw): RgbaImage {
  const { width = 1, height = 1 } = draw;
  const bottomUp = { width, height, data: run(draw, 'byte') };
  return paint(width, height, (x, y) => pixelAt(bottomUp, x, height - 1 - y));
}

/** The values that the shader wrote to a 32-bit float target, bottom row first. */
export function floatsFromMesa(draw: Omit<MesaDraw, 'es'>) {
  return Array.from(new Float32Array(run({ ...draw, es: 3 }, 'float').buffer));
}

function buildRunner() {
  const source = `${import.meta.dirname}/mesa-runner.c`;
  if (spawnSync('gcc', [source, '-o', runner, '-lEGL', '-lGLESv2']).status !== 0) return false;
  try {
    drawOnMesa({ fragment: 'void main() { gl_FragColor = vec4(1.); }' });
    return true;
  } catch {
    return false;
  }
}

export const hasMesa = buildRunner();
export const NO_MESA = 'needs gcc and Mesa (libegl-dev, libgles-dev, libegl-mesa0, libgl1-mesa-dri)';
