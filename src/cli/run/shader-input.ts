import { resolve } from 'pathe';
import type { FileSource } from '../../core/files';
import { projectFor, type OpenedInput } from '../../core/project/open-input';
import type { ShaderUse } from '../../core/project/shader-schema';
import type { ShaderOptions } from '../render-options';

function withOptions<Use extends ShaderUse>(use: Use, { dialect, set = [], texture = [] }: ShaderOptions): Use {
  const inputs = { ...use.inputs };
  for (const [name, file] of texture) {
    const { filter, wrap, premultiply } = inputs[name] ?? {};
    inputs[name] = { kind: 'image', image: resolve(file), filter, wrap, premultiply };
  }
  return { ...use, dialect: dialect ?? use.dialect, inputs, uniforms: { ...use.uniforms, ...Object.fromEntries(set) } };
}

/** Any input as a project, with the options applied to each of its effects and materials. */
export async function openShaderInput(input: string, options: ShaderOptions, files: FileSource): Promise<OpenedInput> {
  const opened = await projectFor(resolve(input), files);
  const effects = opened.project.effects.map((effect) => withOptions(effect, options));
  const materials = Object.entries(opened.project.materials).map(([name, use]) => [name, withOptions(use, options)]);
  return { ...opened, project: { ...opened.project, effects, materials: Object.fromEntries(materials) } };
}
