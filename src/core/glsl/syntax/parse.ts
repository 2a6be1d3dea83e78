import type { Version } from '../builtins/entry';
import type { Stage } from '../source';
import { preprocess, type PreprocessOptions } from './preprocess';
import type { Declared, Precision, Program } from './program';
import { Reader } from './reader';
import { Scopes } from './scopes';
import { readStatements } from './statements';

export interface ParseOptions extends PreprocessOptions {
  stage: Stage;
  /** What the shader may use without declaring it. */
  provided?: readonly Declared[];
  /** Defaults that its engine sets before the text, by type. */
  precisions?: Readonly<Record<string, Precision>>;
  /** The version that the text was translated from, which decides the precision of `gl_FragCoord`. */
  writtenIn?: Version;
}

/** Never fails: what it cannot read is listed in `problems`, and it carries on with the next statement. */
export function parse(text: string, options: ParseOptions): Program {
  const program: Program = {
    ...preprocess(text, options),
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
