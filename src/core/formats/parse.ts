import { DOMParser, type Element } from '@xmldom/xmldom';
import { visit } from 'jsonc-parser';
import { InputError, messageOf } from '../errors';
import { jsonSyntaxError } from '../json';
import { checkLimit, limits } from '../limits';
import type { SourceFile } from './format';
import { Value, type Entry } from './value';

const DEEPEST = 200;
const VALUES_PER_REGION = 40;
const FRAME_MARK = /"frame"\s*:\s*\{|<(?:SubTexture|textureregion)\s|<key>(?:frame|textureRect|x)</g;
const FILLER = String.raw`(?:\s|//[^\n]*\n|/\*(?:[^*]|\*(?!/)){0,9999}\*/){0,9999}`;
/** A pasted C table begins with a brace too, but goes on with another or with a number. */
const JSON_START = new RegExp(String.raw`^${FILLER}\{${FILLER}[^\s\d{/.[(-]`);

function count(text: string, pattern: RegExp): number {
  let found = 0;
  while (pattern.test(text)) found++;
  return found;
}

/** Counting is far quicker than parsing, so a file past the limit is refused before a tree is built. */
function checkSize(path: string, text: string, separator: RegExp): void {
  checkLimit(path, 'regions', count(text, FRAME_MARK), limits.regions);
  checkLimit(path, 'values', count(text, separator), limits.regions * VALUES_PER_REGION);
}

function parseJsonValue(path: string, text: string): Value {
  checkSize(path, text, /,/g);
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

function parseXmlValue(path: string, text: string): Value {
  checkSize(path, text, /<(?!\/)/g);
  const toEntry = (element: Element, depth: number): Entry => {
    const line = element.lineNumber ?? 1;
    if (depth > DEEPEST) throw new InputError(path, 'is nested too deeply', line);
    const entries = Array.from(element.attributes, ({ name, value }): Entry => [
      name,
      new Value(path, line, name, value),
    ]);
    const attributes = entries.length;
    for (let child = element.firstChild; child; child = child.nextSibling)
      if (child.nodeType === child.ELEMENT_NODE) entries.push(toEntry(child as Element, depth + 1));
    if (entries.length === attributes)
      entries.push(['#text', new Value(path, line, element.tagName, element.textContent ?? '')]);
    return [element.tagName, new Value(path, line, element.tagName, { entries })];
  };
  // Only fatal errors count: exporters do leave a bare & in a name.
  const parser = new DOMParser({ onError() {}, normalizeLineEndings: (source) => source });
  let root: Element;
  try {
    // The parser refuses a declaration that is not the very first thing, and free-tex-packer puts a comment before it.
    const undeclared = text.replace(/<\?xml\s[^>]*>/, (declaration) => declaration.replace(/./g, ' '));
    root = parser.parseFromString(undeclared, 'text/xml').documentElement as Element;
  } catch (error) {
    const line = (error as { locator?: { lineNumber?: number } }).locator?.lineNumber ?? 1;
    throw new InputError(path, `is not valid XML: ${messageOf(error).split('\n')[0].slice(0, 200)}`, Math.max(1, line));
  }
  return new Value(path, 1, 'the file', { entries: [toEntry(root, 0)] });
}

export function parseFile(path: string, stored: string): SourceFile {
  const text = stored.replace(/\r\n?/g, '\n');
  if (text.startsWith('bplist'))
    throw new InputError(path, 'is a binary plist; convert it with `plutil -convert xml1` and open that');
  if (/^\s*<[?!a-z]/i.test(text)) return { path, text, xml: parseXmlValue(path, text) };
  return JSON_START.test(text) || /^\s*\{\s*$/.test(text)
    ? { path, text, json: parseJsonValue(path, text) }
    : { path, text };
}
