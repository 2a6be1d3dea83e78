import { spawnSync } from 'node:child_process';
import { tempFolder } from './files';

export const hasGlslang = spawnSync('glslangValidator', ['--version']).status === 0;
export const NO_GLSLANG = 'needs glslangValidator (glslang-tools)';

/** What Khronos's reference compiler rejects in each source. One without a `#version` is GLSL ES 1.00. */
export function glslangErrors(sources: string[], stage: 'frag' | 'vert' = 'frag') {
  const files = Object.fromEntries(sources.map((source, index) => [`${index}.${stage}`, source]));
  const cwd = tempFolder(files);
  return Object.keys(files).map((file) => {
    const { stdout } = spawnSync('glslangValidator', [file], { cwd, encoding: 'utf8' });
    return [...stdout.matchAll(/^ERROR: \d+:(\d+): (.*)/gm)].map(([, line, message]) => ({ line: +line, message }));
  });
}
