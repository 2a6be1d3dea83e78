import { providedFunction, providedVariable } from '../builtins/builtins';
import type { Version } from '../builtins/entry';
import type { Dialect } from '../dialects/dialect';
import { preprocess, type GivenMacros, type Preprocessed } from '../preprocess';
import type { Stage } from '../source';
import { spriteBuiltins } from '../sprite-builtins';
import { parse } from './parse';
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

export interface ParsedText extends Program, Preprocessed {
  /** Its own, or else its dialect's. */
  version: Version;
}

interface TextOptions {
  stage: Stage;
  macros?: GivenMacros;
  /** An offset whose `#if` branches count as taken. */
  focus?: number;
}

/** Reads the user's own text, with what its engine would put in front of it. */
export function parseInDialect(
  text: string,
  dialect: Dialect,
  { stage, macros, focus }: TextOptions,
  builtinsOf?: Version,
): ParsedText {
  const preprocessed = preprocess(text, { __VERSION__: String(dialect.version), ...dialect.macros, ...macros }, focus);
  const version = (preprocessed.version ?? dialect.version) >= 300 ? 300 : 100;
  const precision = stage === 'fragment' ? dialect.precision : undefined;
  const program = parse(preprocessed.tokens, {
    stage,
    writtenIn: builtinsOf ?? version,
    provided: providedBy(dialect),
    precisions: precision && { float: precision, int: precision, sampler3D: precision },
  });
  return { ...preprocessed, ...program, version };
}
