import type { Version } from '../builtins/entry';
import { preprocess, type GivenMacros } from '../preprocess';
import type { Stage } from '../source';
import type { Declared, Precision, Program } from './program';
import { Reader } from './reader';
import { Scopes } from './scopes';
import { readStatements } from './statements';

export interface ParseOptions {
  stage: Stage;
  /** The language of a text without `#version`. */
  version?: Version;
  macros?: GivenMacros;
  /** An offset whose `#if` branches count as taken. */
  focus?: number;
  /** What the shader may use without declaring it. */
  provided?: readonly Declared[];
  /** Defaults that its engine sets before the text, by type. */
  precisions?: Readonly<Record<string, Precision>>;
  /** The version that the text was translated from, which decides the precision of `gl_FragCoord`. */
  writtenIn?: Version;
}

/** Never fails: after what it cannot read, it carries on with the next statement. */
export function parse(text: string, options: ParseOptions): Program {
  const macros = { __VERSION__: String(options.version ?? 100), ...options.macros };
  const preprocessed = preprocess(text, macros, options.focus);
  const program: Program = {
    ...preprocessed,
    version: (preprocessed.version ?? options.version ?? 100) >= 300 ? 300 : 100,
    complete: preprocessed.errors.length === 0,
    stage: options.stage,
    declarations: new Map(),
    expressions: [],
    stores: [],
    loops: [],
  };
  const scopes = new Scopes(program, options.writtenIn ?? program.version);
  for (const declared of options.provided ?? []) scopes.declare(declared);
  for (const [type, precision] of Object.entries(options.precisions ?? {})) scopes.setPrecision(type, precision);
  scopes.open();
  readStatements(new Reader(program, scopes));
  program.floatPrecision = scopes.defaultPrecision({ name: 'float' });
  scopes.close(Infinity);
  return program;
}
