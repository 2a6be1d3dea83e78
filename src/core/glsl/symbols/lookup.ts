import { builtinMacros, keywords } from '../builtins/keywords';
import { builtinTypes } from '../builtins/types';
import { placeOf, type Place } from '../source';
import type { DefinedMacro } from '../preprocess';
import type { Declared } from '../syntax/program';
import { sameType } from '../syntax/types';
import type { Cursor } from './cursor';
import {
  availabilityNote,
  declarationOf,
  describeMacro,
  docOf,
  genericSignatures,
  paragraphs,
  type Description,
} from './describe';

/** A call may name a prototype, whose body comes later. */
function withBody(declared: Declared | undefined, { program }: Cursor): Declared | undefined {
  if (declared?.kind !== 'function' || declared.body || declared.at === undefined) return declared;
  const defines = (other: Declared): boolean =>
    other.kind === 'function' &&
    other.name === declared.name &&
    other.body !== undefined &&
    other.parameters.length === declared.parameters.length &&
    other.parameters.every(({ type }, index) => sameType(type, declared.parameters[index].type));
  return [...program.declarations.keys()].find(defines) ?? declared;
}

function meaningOfWord(cursor: Cursor): Declared | DefinedMacro | undefined {
  const { word, program } = cursor;
  if (!word) return undefined;
  const macro = cursor.macros.findLast(({ name }) => name.text === word.text);
  if (macro) return macro;
  const isHere = (at = -1): boolean => program.tokens[at]?.start === word.start;
  const use = program.expressions.find(({ at, text }) => isHere(at) && text === word.text);
  if (cursor.previous?.text === '.') return use?.variable;
  const declaredHere = [...program.declarations.keys()]
    .flatMap((declared) => [declared, ...(declared.type.fields ?? [])])
    .find(({ at }) => isHere(at));
  return withBody(use?.variable ?? use?.callee ?? declaredHere ?? cursor.meaningsOf(word.text).at(-1), cursor);
}

function describeWord(word: string): Description | undefined {
  const entry = builtinTypes.get(word) ?? (Object.hasOwn(keywords, word) ? keywords[word] : undefined);
  if (entry) return { code: word, doc: paragraphs(entry.doc, availabilityNote(entry)) };
  return Object.hasOwn(builtinMacros, word) ? { code: word, doc: builtinMacros[word] } : undefined;
}

export function hoverAt(cursor: Cursor): Description | undefined {
  const meaning = meaningOfWord(cursor);
  if (!meaning) return cursor.word && describeWord(cursor.word.text);
  if (!('kind' in meaning)) return describeMacro(meaning, cursor);
  const doc = docOf(meaning, cursor);
  const isUnresolved = !cursor.program.expressions.some(({ callee }) => callee === meaning);
  if (meaning.kind === 'function' && meaning.builtin && isUnresolved)
    return { code: genericSignatures(meaning.name, cursor.program.version).slice(0, 4).join('\n'), doc };
  return { code: declarationOf(meaning, true), doc };
}

export function definitionAt(cursor: Cursor): Place | undefined {
  const meaning = meaningOfWord(cursor);
  const token = meaning && ('kind' in meaning ? cursor.program.tokens[meaning.at ?? -1] : meaning.name);
  return token && placeOf(cursor.source, token.start);
}
