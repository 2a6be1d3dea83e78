import { builtinFunctions } from '../builtins/builtins';
import type { Availability, Version } from '../builtins/entry';
import { dialectUniform } from '../dialects';
import type { DefinedMacro } from '../preprocess';
import type { Declared, Type, Variable } from '../syntax/program';
import type { Cursor } from './cursor';

/** A line or more of GLSL, and Markdown about it. */
export interface Description {
  code: string;
  doc: string;
}

const STORAGE_WORDS: Partial<Record<Variable['storage'], string>> = { const: 'const', uniform: 'uniform' };

function typeText({ name, array }: Type): string {
  return array ? `${name}[]` : name;
}

const words = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function declarationOf(declared: Declared, withPrecision = false): string {
  const { name, type, precision } = declared;
  if (declared.kind === 'struct')
    return `struct ${name} { ${words(...(type.fields ?? []).map((field) => `${declarationOf(field)};`))} }`;
  const typed = words(withPrecision && precision, typeText(type), name);
  if (declared.kind === 'variable') return words(declared.direction ?? STORAGE_WORDS[declared.storage], typed);
  return `${typed}(${declared.parameters.map((parameter) => declarationOf(parameter)).join(', ')})`;
}

/** A built-in function's overloads, with `T` for "a float, or a vector of any size", and so on. */
export function genericSignatures(name: string, version: Version): string[] {
  const { overloads = [], es3Overloads = [] } = builtinFunctions.get(name) ?? {};
  return [...overloads, ...(version === 300 ? es3Overloads : [])].map((signature) =>
    signature.replace('(', ` ${name}(`),
  );
}

export function availabilityNote({ only, stage, extension }: Availability = {}): string {
  return words(
    only && `GLSL ES ${only / 100}.00 only.`,
    stage && `For ${stage} shaders.`,
    extension && `GLSL ES 1.00 needs \`#extension ${extension} : enable\`.`,
  );
}

export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** The comment after a declaration on its line, or else the comment lines right above it, escaped for Markdown. */
function commentAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset) + 1;
  const after = /^.*?\/\/+(.*)/.exec(text.slice(offset, offset + 400))?.[1];
  const above = /(?:^[ \t]*\/\/.*\n)+(?![^])|\/\*(?:(?!\*\/)[^])*\*\/[ \t]*\n(?![^])/m.exec(
    text.slice(Math.max(0, lineStart - 1200), lineStart),
  )?.[0];
  const plain = after ?? above?.replace(/^[ \t]*(\/\/+|\/\*+|\*+(?!\/))|\*+\//gm, '') ?? '';
  return plain
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function docOf(declared: Declared, { source, program, dialect }: Cursor): string {
  if (declared.at === undefined) return paragraphs(declared.doc, availabilityNote(declared.availability));
  const isUniform = declared.kind === 'variable' && declared.storage === 'uniform';
  const fed = isUniform ? dialectUniform(dialect, declared.name)?.doc : undefined;
  return paragraphs(commentAt(source.text, program.tokens[declared.at].start), fed);
}

export function describeMacro({ name, body, parameters }: DefinedMacro, { source }: Cursor): Description {
  const last = body.at(-1);
  const value = last ? source.text.slice(body[0].start, last.start + last.text.length) : '';
  const head = name.text + (parameters ? `(${parameters.join(', ')})` : '');
  return { code: words('#define', head, value.slice(0, 400)), doc: commentAt(source.text, name.start) };
}
