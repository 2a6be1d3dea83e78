import { visit } from 'jsonc-parser';
import { SaxesParser } from 'saxes';
import { InputError } from '../errors';
import { jsonSyntaxError } from '../json';
import { checkLimit, limits } from '../limits';
import type { SourceFile } from './format';
import { Value, type Entry } from './value';

const DEEPEST = 200;
const VALUES_PER_REGION = 40;
/** What comes once for each frame, in any format. */
const FRAME_MARK =
  /"frame"\s*:\s*\{|<(?:SubTexture|textureregion)\s|<key>(?:frame|textureRect|x)<|^[ \t]*(?:bounds|xy):|^region =|\{[ \d]+,[ \d]+,[ \d]+,[ \d]+\}/gm;
const FILLER = String.raw`(?:\s|//[^\n]*\n|/\*(?:[^*]|\*(?!/)){0,9999}\*/){0,9999}`;
/** A pasted C table begins with a brace too, but goes on with another or with a number. */
const JSON_START = new RegExp(String.raw`^${FILLER}\{${FILLER}[^\s\d{/.[(-]`);

function count(text: string, pattern: RegExp): number {
  let found = 0;
  while (pattern.test(text)) found++;
  return found;
}

function checkValues(path: string, text: string, separator: RegExp): void {
  checkLimit(path, 'values', count(text, separator), limits.regions * VALUES_PER_REGION);
}

function parseJsonValue(path: string, text: string): Value {
  checkValues(path, text, /,/g);
  const open = [new Value(path, 1, '', { items: [] })];
  let key = 'the file';
  const add = (line: number, data: Value['data']): Value => {
    const parent = open[open.length - 1];
    const inList = parent.isList && open.length > 1;
    const value = new Value(path, line + 1, inList ? parent.label : key, data);
    if (parent.isList) parent.items().push(value);
    else parent.entries().push([key, value]);
    return value;
  };
  const begin = (line: number, data: Value['data']): void => {
    if (open.push(add(line, data)) > DEEPEST) throw new InputError(path, 'is nested too deeply', line + 1);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: (_offset, _length, line) => begin(line, { entries: [] }),
    onArrayBegin: (_offset, _length, line) => begin(line, { items: [] }),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty: (name) => void (key = name),
    onLiteralValue(data: string | number | boolean | null, offset, length, line) {
      const value = add(line, data);
      if (typeof data === 'number' && (length > 15 || !Number.isFinite(data)))
        value.literal = text.slice(offset, offset + length);
    },
    onError(error, offset, length) {
      throw jsonSyntaxError(path, text, { error, offset, length });
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return open[0].items()[0];
}

/** Exporters' slips that leave no doubt about the frames. */
const HARMLESS_XML_ERROR =
  /XML declaration|comment|undefined entity|no whitespace between|outside of root|disallowed character\.$/;

function parseXmlValue(path: string, text: string): Value {
  checkValues(path, text, /<(?!\/)/g);
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open = [new Value(path, 1, 'the file', { entries: [] })];
  // The text of the innermost element; undefined once it has had a child.
  let content: string | undefined;
  let line = 1;
  const addText = (piece: string): void => {
    if (content !== undefined) content += piece;
  };
  parser.on('opentagstart', () => (line = parser.line));
  parser.on('opentag', ({ name, attributes }) => {
    const entries = Object.keys(attributes).map((key): Entry => [key, new Value(path, line, key, attributes[key])]);
    const element = new Value(path, line, name, { entries });
    open[open.length - 1].entries().push([name, element]);
    if (open.push(element) > DEEPEST) throw new InputError(path, 'is nested too deeply', line);
    content = '';
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop() as Value;
    if (content) element.entries().push(['#text', new Value(path, element.line, element.label, content)]);
    content = undefined;
  });
  parser.on('error', ({ message }) => {
    if (HARMLESS_XML_ERROR.test(message)) return;
    throw new InputError(path, `is not valid XML: ${message.slice(0, 200).replace(/\.$/, '')}`, parser.line);
  });
  // Some exporters leave the & in a name bare.
  parser
    .write(text.replace(/<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!#?\w{1,9};)/g, (match) => (match === '&' ? '&amp;' : match)))
    .close();
  return open[0];
}

export function parseFile(path: string, stored: string): SourceFile {
  // Counting is far quicker than parsing, so a file past a limit is refused before a tree is built.
  checkLimit(path, 'regions', count(stored, FRAME_MARK), limits.regions);
  const text = stored.replace(/\r\n?/g, '\n');
  if (text.startsWith('bplist'))
    throw new InputError(path, 'is a binary plist; convert it with `plutil -convert xml1` and open that');
  if (/^\s*<[?!a-z]/i.test(text)) return { path, text, xml: parseXmlValue(path, text) };
  return JSON_START.test(text) || /^\s*\{\s*$/.test(text)
    ? { path, text, json: parseJsonValue(path, text) }
    : { path, text };
}
