import { InputError } from '../../errors';
import { fileKind } from '../../file-kinds';
import type { Rect } from '../../geometry';
import { lineAt } from '../../json';
import type { Draft } from '../draft';
import type { SourceFile } from '../format';
import { quoted } from '../names';
import { definedConstants, evaluate, initialiser, splitSource, stringsIn, type CSource } from './source';

const TABLE = String.raw`\bAtlasTable\s*(?:\{[^{}]*\}\s*)?(?:const\s+)?\b[\w:]+`;
const NUMBER = String.raw`\s*-?\d+\s*`;
const BARE_ROW = new RegExp(String.raw`[{(](?:${NUMBER},){3}${NUMBER}(?:,\s*)?[})]`);
const FIELDS = ['x', 'y', 'width', 'height'];
const LONGEST_COMMENT_NAME = 60;
/** Several lines, a row that was commented out, or the heading of the columns. */
const NOT_A_NAME = /[\n{]|^x\W+y\b/i;

interface Row {
  start: number;
  end: number;
  line: number;
  body: string;
  /** The `PLAYER` of `[PLAYER] = {...}`. */
  designator?: string;
}

/** An array of `AtlasTable`, or all of a text that is nothing but rows, as a pasted table may be. */
function tableSpan(source: CSource): [number, number] | undefined {
  const { code } = source;
  const declared = initialiser(source, TABLE);
  if (declared) return declared;
  const start = code.indexOf('=') + 1;
  const onlyRows = !/[^\s\d,;{}()-]/.test(code.slice(start)) && BARE_ROW.test(code);
  return onlyRows ? [start, code.length] : undefined;
}

export function holdsTable({ text, json, xml }: SourceFile): boolean {
  return !json && !xml && tableSpan(splitSource(text)) !== undefined;
}

function rowsIn({ code }: CSource, [start, end]: [number, number]): Row[] {
  const table = code.slice(start, end);
  const inBraces = /(?:\[\s*(\w+)\s*\]\s*=\s*)?\{([^{}]*)\}/g;
  const pattern = /\{\s*[^\s{(]|\{\s*\([^,]*\)/.test(table) ? inBraces : /()\(([^()]*)\)/g;
  let [line, counted] = [1, 0];
  return Array.from(table.matchAll(pattern), ({ index, 0: { length }, 1: designator, 2: body }) => {
    line += lineAt(code.slice(counted, start + index), Infinity) - 1;
    counted = start + index;
    return { start: start + index, end: start + index + length, line, body, designator: designator || undefined };
  });
}

function readRect(path: string, { body, line }: Row, constants: Map<string, number>): Rect {
  const numbers: number[] = [];
  const parts = body.trim().replace(/,$/, '').split(',');
  parts.forEach((part, position) => {
    const [, field, expression] = /^\s*(?:\.(\w+)\s*=)?([^]*)/.exec(part) as RegExpExecArray;
    const number = evaluate(expression, constants);
    if (!(Math.abs(number) < 2 ** 31))
      throw new InputError(path, `cannot work out ${quoted(part.trim())} in a row of the table`, line);
    numbers[field ? FIELDS.findIndex((name) => name.startsWith(field)) : position] = number;
  });
  if (parts.length !== 4 || FIELDS.some((_, index) => !(index in numbers)))
    throw new InputError(path, 'a row of the table should hold x, y, width and height', line);
  const [x, y, width, height] = numbers;
  return { x, y, width, height };
}

/** A short comment after a row on its line names it; failing that, one just before it does. */
function commentNames({ code, comments }: CSource, rows: Row[], tableStart: number): (string | undefined)[] {
  const names: (string | undefined)[] = rows.map(() => undefined);
  let next = 0;
  for (const { start, text } of comments) {
    while (next < rows.length && rows[next].end <= start) next++;
    if (start < tableStart || start > (rows.at(next)?.start ?? Infinity)) continue;
    if (text.length > LONGEST_COMMENT_NAME || !/\p{L}/u.test(text) || NOT_A_NAME.test(text)) continue;
    const gap = (from: number, to: number): string => (to - from > 1000 ? '\n' : code.slice(from, to));
    const beforeRow = next < rows.length && !gap(start, rows[next].start).includes('\n');
    const afterRow = next > 0 && !gap(rows[next - 1].end, start).includes('\n');
    if (afterRow && !(beforeRow && gap(rows[next - 1].end, start).includes(','))) names[next - 1] = text;
    else if (next < rows.length) names[next] = text;
  }
  return names;
}

export function readTable({ path, text }: SourceFile, draft: Draft): void {
  const source = splitSource(text);
  const { code } = source;
  const span = tableSpan(source) as [number, number];
  if (span[1] === code.length && initialiser(source, TABLE))
    throw new InputError(path, 'the table has no closing brace', lineAt(code, span[0]));
  if (initialiser({ ...source, code: code.slice(span[1]) }, TABLE))
    draft.notices.push(`${path}: holds several tables; only the first is read`);
  const rows = rowsIn(source, span);
  // The arrays that Export writes beside the table.
  const beside = (suffix: string): [number, number] => initialiser(source, String.raw`_${suffix}`) ?? [0, 0];
  const names = stringsIn(source, beside('names'));
  const pages =
    code
      .slice(...beside('pages'))
      .match(/\d+/g)
      ?.map(Number) ?? [];
  let images: (string | undefined)[] = stringsIn(source, beside('images'));
  if (pages.length !== rows.length || pages.some((page) => page >= images.length)) pages.length = 0;
  if (pages.length === 0) {
    const mentioned = stringsIn(source, [0, code.length]).filter(
      (each) => fileKind(each) === 'image' && !names.includes(each),
    );
    images = [new Set(mentioned).size === 1 ? mentioned[0] : undefined];
  }
  for (const image of images) draft.pages.push({ namedIn: path, image });
  const commented = commentNames(source, rows, span[0]);
  const constants = definedConstants(source);
  rows.forEach((row, index) => {
    const name =
      (names.length === rows.length ? names[index] : (row.designator ?? commented[index])) ?? `sprite_${index}`;
    draft.addRegion(
      { file: path, line: row.line },
      { name, page: pages[index] ?? 0, ...readRect(path, row, constants) },
    );
  });
}
