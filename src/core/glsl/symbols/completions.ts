import { builtinFunctions, builtinsNamed } from '../builtins/builtins';
import type { Availability } from '../builtins/entry';
import { builtinMacros, directives, keywords } from '../builtins/keywords';
import { builtinTypes, vectorName } from '../builtins/types';
import { builtinVariables } from '../builtins/variables';
import { placeOf, type Place } from '../source';
import type { Declared, Type } from '../syntax/program';
import { shapeOf } from '../syntax/types';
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

export interface Completion extends Description {
  name: string;
  kind: 'variable' | 'function' | 'struct' | 'field' | 'macro' | 'type' | 'keyword';
  /** A line to put in above this place, to declare it. */
  declare?: { text: string; before: Place };
}

function completionFor(declared: Declared, cursor: Cursor): Completion {
  return { name: declared.name, kind: declared.kind, code: declarationOf(declared), doc: docOf(declared, cursor) };
}

function membersOf(type: Type | undefined, cursor: Cursor): Completion[] {
  if (type?.array) return [{ name: 'length', kind: 'function', code: 'int length()', doc: '' }];
  if (type?.fields) return type.fields.map((field) => ({ ...completionFor(field, cursor), kind: 'field' }));
  const { scalar, rows = 0, columns } = shapeOf(type) ?? {};
  if (!scalar || rows < 2 || columns !== 1) return [];
  const swizzles = ['xyzw', 'rgba', 'stpq'].flatMap((set) => {
    const letters = set.slice(0, rows).split('');
    return [...letters, ...letters.slice(1).map((_, index) => set.slice(0, index + 2))];
  });
  return swizzles.map((name) => ({ name, kind: 'field', code: vectorName(scalar, name.length), doc: '' }));
}

/** The uniforms that the dialect would feed, if the shader declared them. */
function undeclaredUniforms({ dialect, program, source, visible, offset }: Cursor): Completion[] {
  const own = visible.filter(({ at }) => at !== undefined);
  const isUniform = (declared: Declared): boolean => declared.kind === 'variable' && declared.storage === 'uniform';
  const { file } = placeOf(source, offset);
  const placeOfName = ({ at = 0 }: Declared): Place => placeOf(source, program.tokens[at].start);
  const inThisFile = (declared: Declared): boolean => placeOfName(declared).file === file;
  const inFunction = own.findLast(({ kind }) => kind === 'function');
  const neighbour = inFunction && (own.filter(isUniform).findLast(inThisFile) ?? inFunction);
  return Object.entries(dialect.uniforms).map(([name, { type, doc }]) => {
    const code = `uniform ${type} ${name}`;
    const declare =
      neighbour && inThisFile(neighbour) ? { text: `${code};`, before: placeOfName(neighbour) } : undefined;
    return { name, kind: 'variable', code, doc, declare };
  });
}

function languageNames(cursor: Cursor): Completion[] {
  const { version, stage } = cursor.program;
  const isHere = (entry: Availability): boolean =>
    (entry.only ?? version) === version && (entry.stage ?? stage) === stage;
  const listed = (kind: Completion['kind'], entries: [string, Availability & { doc: string }][]): Completion[] =>
    entries
      .filter(([, entry]) => isHere(entry))
      .map(([name, entry]) => {
        const code =
          kind === 'variable' ? declarationOf(builtinsNamed(name, version)[0]) : genericSignatures(name, version)[0];
        return { name, kind, code: code ?? '', doc: paragraphs(entry.doc, availabilityNote(entry)) };
      });
  return [
    ...listed('type', [...builtinTypes]),
    ...listed('function', [...builtinFunctions]),
    ...listed('variable', Object.entries(builtinVariables)),
    ...listed('keyword', Object.entries(keywords)),
    ...Object.entries(builtinMacros).map(([name, doc]): Completion => ({ name, kind: 'macro', code: '', doc })),
  ];
}

/** The nearest in scope first. */
export function completionsAt(cursor: Cursor): Completion[] {
  const { previous, word, program } = cursor;
  if (cursor.inComment || cursor.offset < 0 || (!word && previous?.kind === 'number')) return [];
  if (previous?.text === '.') return membersOf(cursor.owner?.type, cursor);
  if (previous?.kind === 'directive') return directives.map((name) => ({ name, kind: 'keyword', code: '', doc: '' }));
  const isBeingNamed = ({ at = -1 }: Declared): boolean =>
    word !== undefined && program.tokens[at]?.start === word.start;
  const inScope = cursor.visible.toReversed().filter((declared) => !isBeingNamed(declared));
  const all: Completion[] = [
    ...inScope.map((declared) => completionFor(declared, cursor)),
    ...cursor.macros.map((macro): Completion => ({
      name: macro.name.text,
      kind: 'macro',
      ...describeMacro(macro, cursor),
    })),
    ...undeclaredUniforms(cursor),
    ...languageNames(cursor),
  ];
  const names = new Set<string>();
  return all.filter(({ name }) => !names.has(name) && names.add(name));
}
