import { providedFunction, providedVariable } from '../builtins/builtins';
import type { Dialect } from '../dialects/dialect';
import { spriteBuiltins } from '../sprite-builtins';
import { parse, type ParseOptions } from './parse';
import type { Declared, Program } from './program';

/** What a shader in this dialect can use without declaring it. */
export function providedBy(dialect: Dialect): Declared[] {
  const precision = dialect.precision ?? 'highp';
  const uniforms = Object.entries(dialect.declaresUniforms ? dialect.uniforms : {}).map(([name, { type, doc }]) =>
    providedVariable(name, `uniform ${precision} ${type}`, doc),
  );
  const sprite = Object.entries(spriteBuiltins).map(([name, { type, doc }]) =>
    name === 'spriteTexture' ? providedFunction(name, `${type}(vec2 coord)`, doc) : providedVariable(name, type, doc),
  );
  const output = dialect.output ? [providedVariable(dialect.output, 'vec4', "Write this pixel's colour here.")] : [];
  return [...uniforms, ...sprite, ...output];
}

/** Reads the user's own text, with what its engine would put in front of it. */
export function parseInDialect(text: string, dialect: Dialect, options: ParseOptions): Program {
  const { precision } = dialect;
  const inFragment = options.stage === 'fragment';
  return parse(text, {
    ...options,
    version: dialect.version,
    macros: { ...dialect.macros, ...options.macros },
    provided: providedBy(dialect),
    precisions: precision && inFragment ? { float: precision, int: precision, sampler3D: precision } : {},
  });
}
