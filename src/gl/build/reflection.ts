import { componentsOf, SPRITE_INPUT } from '../../core/glsl/passes';
import { OWN_PREFIX } from '../../core/glsl/program/edits';
import { SPRITE_PAGE } from '../../core/glsl/program/fragment';
import type { SamplerShape } from '../../core/glsl/program/unit';
import type { Gl } from '../context';

export interface ActiveUniform {
  name: string;
  type: string;
  count: number;
  /** Takes more numbers than it needs, or fewer. */
  set(values: readonly number[]): void;
}

export interface ActiveSampler {
  name: string;
  shape: SamplerShape;
  unit: number;
}

export interface Reflection {
  uniforms: ActiveUniform[];
  samplers: ActiveSampler[];
  /** Array, shadow and integer samplers, which no input fits. */
  unsupported: string[];
  /** The uniforms that the engine added, by name. */
  own: Map<string, ActiveUniform>;
}

const SCALARS = { FLOAT: ['float', ''], INT: ['int', 'i'], UNSIGNED_INT: ['uint', 'u'], BOOL: ['bool', 'b'] };
const MATRICES = ['2', '3', '4', '2x3', '2x4', '3x2', '3x4', '4x2', '4x3'];

/** GLSL's names by those of GL's constants. */
const TYPE_NAMES: string[][] = [
  ...Object.entries(SCALARS).flatMap(([constant, [scalar, prefix]]) => [
    [constant, scalar],
    ...[2, 3, 4].map((size) => [`${constant}_VEC${size}`, `${prefix}vec${size}`]),
  ]),
  ...MATRICES.map((size) => [`FLOAT_MAT${size}`, `mat${size}`]),
];

function setterFor(gl: Gl, location: WebGLUniformLocation, type: string, count: number): ActiveUniform['set'] {
  const size = componentsOf(type);
  const kind = type.startsWith('u') ? 'ui' : /^[ib]/.test(type) ? 'i' : 'f';
  const numbers = new { f: Float32Array, i: Int32Array, ui: Uint32Array }[kind](size * count);
  const isMatrix = type.startsWith('mat');
  const method = isMatrix ? `uniformMatrix${type.slice(3)}fv` : `uniform${size}${kind}v`;
  const send = gl[method as keyof Gl] as (...parameters: unknown[]) => void;
  return (values) => {
    for (let index = 0; index < numbers.length; index++) numbers[index] = values[index] ?? 0;
    if (isMatrix) send.call(gl, location, false, numbers);
    else send.call(gl, location, numbers);
  };
}

/** Lists a linked program's uniforms, and gives each sampler a texture unit. */
export function reflect(gl: Gl, program: WebGLProgram): Reflection {
  const reflection: Reflection = { uniforms: [], samplers: [], own: new Map(), unsupported: [] };
  gl.useProgram(program);
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const active = gl.getActiveUniform(program, index);
    const location = active && gl.getUniformLocation(program, active.name);
    if (!active || !location) continue;
    const name = active.name.replaceAll(OWN_PREFIX, '').replace(/\[0\]$/, '');
    const type = TYPE_NAMES.find(([constant]) => gl[constant as keyof Gl] === active.type)?.[1];
    if (type) {
      const uniform = { name, type, count: active.size, set: setterFor(gl, location, type, active.size) };
      if (name.startsWith('fs_') && !active.name.startsWith(OWN_PREFIX)) reflection.own.set(name, uniform);
      else reflection.uniforms.push(uniform);
    } else {
      const unit = reflection.samplers.length;
      const shape = active.type === gl.SAMPLER_CUBE ? 'cube' : active.type === gl.SAMPLER_3D ? '3d' : '2d';
      if (shape === '2d' && active.type !== gl.SAMPLER_2D) reflection.unsupported.push(name);
      gl.uniform1iv(location, new Int32Array(active.size).fill(unit));
      reflection.samplers.push({ name: name === SPRITE_PAGE ? SPRITE_INPUT : name, shape, unit });
    }
  }
  return reflection;
}
