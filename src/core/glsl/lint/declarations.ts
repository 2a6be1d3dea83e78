import { hasPowerOfTwoSides } from '../../geometry';
import { builtinTypes } from '../builtins/types';
import { isTextureLookup } from '../syntax/infer';
import { parseInDialect } from '../syntax/in-dialect';
import type { Declared } from '../syntax/program';
import { isSampler } from '../syntax/types';
import { atToken, type Finding, type Subject } from './rule';

export function* constantGlobals({ program }: Subject): Iterable<Finding> {
  for (const { target, value } of program.stores) {
    if (target.kind !== 'variable' || target.at === undefined) continue;
    if (target.storage === 'uniform')
      yield atToken(program, target.at, `In OpenGL ES the uniform '${target.name}' cannot have an initialiser.`);
    else if (target.storage !== 'local' && value.varies !== 'never') {
      const advice = target.storage === 'const' ? "Drop 'const', and set it in a function." : 'Set it in a function.';
      yield atToken(
        program,
        target.at,
        `The initialiser of '${target.name}' must be a constant in OpenGL ES. ${advice}`,
      );
    }
  }
}

/** The type whose `precision` statement it lacks. */
function missingDefault({ type, precision }: Declared): string | undefined {
  const builtin = type.fields ? undefined : builtinTypes.get(type.name);
  if (precision || !builtin) return undefined;
  return builtin.scalar === 'float' ? 'float' : isSampler(type) ? type.name : undefined;
}

export function* statedPrecisions({ program }: Subject): Iterable<Finding> {
  const all = [...program.declarations.keys()].flatMap((declared) => [declared, ...(declared.type.fields ?? [])]);
  const reported = new Set<string>();
  for (const declared of all.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0))) {
    const type = missingDefault(declared);
    if (!type || reported.has(type) || declared.at === undefined) continue;
    reported.add(type);
    const advice = `Put 'precision mediump ${type};' before it.`;
    yield atToken(program, declared.at, `'${declared.name}' has no precision, and phones give it none. ${advice}`);
  }
}

export function* guardedHighp({ program, source, dialect, target, stage, macros }: Subject): Iterable<Finding> {
  if (target !== 'gles2' || stage !== 'fragment' || program.version === 300) return;
  if (!program.tokens.some(({ text }) => text === 'highp')) return;
  const withoutHighp = { ...macros, GL_FRAGMENT_PRECISION_HIGH: undefined };
  const { tokens } = parseInDialect(source.text, dialect, { stage, macros: withoutHighp });
  const message =
    "OpenGL ES 2 does not promise 'highp' in fragment shaders. Guard it with '#ifdef GL_FRAGMENT_PRECISION_HIGH'.";
  for (const { text, start } of tokens) if (text === 'highp') yield { start, message };
}

export function* es2Textures({ program, target, samplers = [] }: Subject): Iterable<Finding> {
  if (target !== 'gles2') return;
  const vertexLookup = program.stage === 'vertex' && program.expressions.find(isTextureLookup);
  if (vertexLookup) yield atToken(program, vertexLookup.at, 'OpenGL ES 2 does not promise textures in vertex shaders.');
  for (const { name, input, size } of samplers) {
    const needs = [input.wrap === 'clamp' ? [] : 'repeat', input.filter === 'mipmap' ? 'mipmaps' : []].flat();
    if (!size || needs.length === 0 || hasPowerOfTwoSides(size)) continue;
    const use = program.expressions.find(({ text, type }) => text === name && isSampler(type));
    if (!use) continue;
    const fault = `'${name}' has ${needs.join(' and ')} on a ${size.width}x${size.height} texture`;
    const message = `${fault}, which OpenGL ES 2 reads as black: each side must be a power of two.`;
    yield atToken(program, use.variable?.at ?? use.at, message);
  }
}
