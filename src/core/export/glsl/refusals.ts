import { InputError } from '../../errors';
import { sandbox } from '../../glsl/dialects/sandbox';
import { constantGlobals } from '../../glsl/lint/declarations';
import { simpleIndices, simpleLoops } from '../../glsl/lint/loops';
import type { Rule } from '../../glsl/lint/rule';
import { availableBuiltins, versionedSyntax, versionedWords } from '../../glsl/lint/versions';
import { placeOf, type Source, type Stage } from '../../glsl/source';
import { parseInDialect } from '../../glsl/syntax/in-dialect';
import type { Platform } from './platform';

/** The shader needs more than OpenGL ES 2 has. */
export class NeedsEs3Error extends InputError {}

const NEVER_COMPILES: Rule[] = [versionedWords, versionedSyntax, availableBuiltins, constantGlobals];
const NOT_PROMISED: Rule[] = [simpleLoops, simpleIndices];

/** Refuses finished GLSL ES 1.00 that the platform cannot compile, and returns warnings for what only some phones can. */
export function checkEs2(source: Source, stage: Stage, { title, strict }: Platform): string[] {
  // It stands alone by now, as a Sandbox shader does: nothing is declared or translated for it.
  const dialect = sandbox;
  const program = parseInDialect(source.text, dialect, { stage });
  const subject = { source, stage, program, dialect, target: 'gles2', language: 100 } as const;
  const findings = (rules: Rule[]): { file: string; line: number; message: string }[] =>
    rules
      .flatMap((rule) => [...rule(subject)])
      .sort((a, b) => a.start - b.start)
      .slice(0, 5)
      .map(({ start, message }) => ({ ...placeOf(source, start), message }));
  const [fault] = findings(strict ? [...NEVER_COMPILES, ...NOT_PROMISED] : NEVER_COMPILES);
  if (fault) throw new NeedsEs3Error(fault.file, `cannot be exported to ${title}: ${fault.message}`, fault.line);
  return findings(NOT_PROMISED).map(({ file, line, message }) => `${file}:${line}: ${message}`);
}
