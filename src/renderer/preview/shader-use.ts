import type { Project } from '../../core/project/schema';
import type { Effect, ShaderUse } from '../../core/project/shader-schema';
import type { ShaderKey } from '../../gl/api';

export function shaderAt(project: Project, key: ShaderKey): ShaderUse | Effect | undefined {
  return 'effect' in key ? project.effects[key.effect] : project.materials[key.material];
}

export function shaderKeys({ effects, materials }: Project): ShaderKey[] {
  return [
    ...effects.map((_effect, effect) => ({ effect })),
    ...Object.keys(materials).map((material) => ({ material })),
  ];
}

/** The files that hold its code, without their includes. */
export function filesOf(use: ShaderUse | Effect): string[] {
  const [common, buffers] = 'buffers' in use ? [use.common, use.buffers] : [undefined, []];
  const paths = [common, ...[use, ...buffers].flatMap(({ shader, vertex }) => [shader, vertex])];
  return paths.filter((path) => path !== undefined);
}
