import type { Diagnostic } from '../../diagnostics';
import { builtinFunctions } from '../builtins/builtins';
import type { Dialect } from '../dialects/dialect';
import { placeOf, type Source } from '../source';
import { parseInDialect } from '../syntax/in-dialect';
import { constantGlobals, es2Textures, guardedHighp, statedPrecisions } from './declarations';
import { largeValues } from './large-values';
import { simpleIndices, simpleLoops } from './loops';
import type { Finding, LintInput, Rule, Target } from './rule';
import { directiveOrder, plainText } from './text';
import { availableBuiltins, versionedSyntax, versionedWords } from './versions';

const RULES: Rule[] = [
  directiveOrder,
  plainText,
  versionedWords,
  versionedSyntax,
  availableBuiltins,
  simpleLoops,
  simpleIndices,
  constantGlobals,
  statedPrecisions,
  guardedHighp,
  largeValues,
  es2Textures,
];

const MOST_OF_A_MESSAGE = 20;
const MOST_FINDINGS = 500;

/** A shader that asks whether a phone has an extension is checked as on one that has. */
const EXTENSION_MACROS = Object.fromEntries(
  [...builtinFunctions.values()].flatMap(({ extension }) => (extension ? [[extension, '1']] : [])),
);

/** In the order of the text, with each message once a line. */
function thinned(findings: Finding[], text: string): Finding[] {
  const starts = new Map<string, number[]>();
  const inOrder = findings.toSorted((a, b) => a.start - b.start);
  const kept = inOrder.filter(({ start, message }) => {
    const earlier = starts.get(message) ?? [];
    if (earlier.length >= MOST_OF_A_MESSAGE) return false;
    if (earlier.length > 0 && !text.slice(earlier.at(-1), start).includes('\n')) return false;
    starts.set(message, [...earlier, start]);
    return true;
  });
  return kept.slice(0, MOST_FINDINGS);
}

/** Warns about what works in Fragsheet and fails, or falls apart, on the target. */
export function lintShader(input: LintInput): Diagnostic[] {
  const { source, stage, dialect } = input;
  const macros = { ...EXTENSION_MACROS, ...input.macros };
  const program = parseInDialect(source.text, dialect, { stage, macros });
  const target = input.target ?? (program.version === 300 ? 'gles3' : 'gles2');
  const language = target === 'gles2' ? 100 : program.version;
  const findings = RULES.flatMap((rule) => [...rule({ ...input, macros, target, program, language })]);
  return thinned(findings, source.text).map(({ start, message }) => ({
    ...placeOf(source, start),
    severity: 'warning',
    message,
  }));
}

export interface LintedPass extends Pick<LintInput, 'source' | 'macros' | 'samplers'> {
  vertexSource?: Source;
}

/** Both stages of every pass. What they share, such as Common, is reported once. */
export function lintPasses(passes: readonly LintedPass[], dialect: Dialect, target?: Target): Diagnostic[] {
  const all = passes.flatMap(({ source, vertexSource, macros, samplers }) => [
    ...lintShader({ source, stage: 'fragment', dialect, target, macros, samplers }),
    ...(vertexSource ? lintShader({ source: vertexSource, stage: 'vertex', dialect, target, macros }) : []),
  ]);
  return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}
