import type { Size } from '../../geometry';
import type { Version } from '../builtins/entry';
import type { Dialect, Sampling } from '../dialects/dialect';
import type { Source, Stage } from '../source';
import type { ParsedText } from '../syntax/in-dialect';
import type { Program } from '../syntax/program';

export const TARGETS = ['gles2', 'gles3'] as const;
export type Target = (typeof TARGETS)[number];

export interface LintInput {
  /** The user's text, with Common in front and includes resolved. */
  source: Source;
  stage: Stage;
  dialect: Dialect;
  /** By default the oldest that has the shader's language version. */
  target?: Target;
  /** Those of the pass, such as `BUFFER_0`. */
  macros?: Readonly<Record<string, string>>;
  samplers?: readonly { name: string; input: Sampling; size?: Size }[];
}

export interface Subject extends LintInput {
  target: Target;
  program: ParsedText;
  /** The version in which the target would have to compile it. */
  language: Version;
}

export interface Finding {
  /** An offset in the source's text. */
  start: number;
  message: string;
}

export type Rule = (subject: Subject) => Iterable<Finding>;

/** A finding on one of the program's tokens. */
export function atToken({ tokens }: Program, at: number, message: string): Finding {
  return { start: tokens[at].start, message };
}
