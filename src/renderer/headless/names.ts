import { InputError } from '../../core/errors';
import { dialectNamed } from '../../core/glsl/dialects/index';
import { componentsOf } from '../../core/glsl/passes';
import type { ShaderInfo } from '../../gl/api';
import type { RenderRequest } from '../../protocol/headless';

/** A `--set` or `--texture` that reaches nothing would otherwise give a wrong picture without a word. */
export function checkNames(shaders: ShaderInfo[], { set, textured }: RenderRequest): void {
  const file = shaders[0]?.passes.at(-1)?.shader ?? 'the project';
  const uniforms = shaders.flatMap((shader) => shader.uniforms);
  const samplers = shaders.flatMap(({ passes }) => passes.flatMap((pass) => pass.samplers));
  const known = new Set([
    ...shaders.flatMap(({ declared, dialect }) => [...declared, ...Object.keys(dialectNamed(dialect)?.uniforms ?? {})]),
    ...[...uniforms, ...samplers].map(({ name }) => name),
  ]);
  function checkKnown(name: string, kind: string, offered: { name: string }[]): void {
    const names = [...new Set(offered.map((each) => each.name))].join(', ');
    if (!known.has(name)) throw new InputError(file, `has no ${kind} named "${name}"; it has ${names || 'none'}`);
  }

  for (const name of textured) checkKnown(name, 'sampler', samplers);
  for (const [name, given] of set) {
    checkKnown(name, 'uniform', uniforms);
    const uniform = uniforms.find((each) => each.name === name);
    const size = uniform && componentsOf(uniform.type);
    if (!size || uniform.count > 1 || given === size || (given === 1 && uniform.type.includes('vec'))) continue;
    throw new InputError(
      file,
      `the ${uniform.type} "${name}" takes ${size} ${size === 1 ? 'value' : 'values'}, not ${given}`,
    );
  }
}
