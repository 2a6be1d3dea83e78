import { Value, type Entry } from '../value';
import { escapeXml } from './text';

function children(element: Value): Value[] {
  return element
    .entries()
    .map(([, child]) => child)
    .filter((child) => child.isRecord);
}

function dictEntries(dict: Value): Entry[] {
  const elements = children(dict);
  const entries: Entry[] = [];
  for (let index = 0; index < elements.length; index += 2) {
    const [key, value] = [elements[index], elements.at(index + 1)];
    if (key.label !== 'key') key.fail('has no <key> before it');
    const name = key.get('#text')?.text() ?? '';
    if (!value || value.label === 'key') return new Value(key.file, key.line, name, null).fail('has no value');
    entries.push([name, plistValue(value, name)]);
  }
  return entries;
}

/** What a property list's element stands for. */
export function plistValue(element: Value, label: string): Value {
  const as = (data: Value['data']): Value => new Value(element.file, element.line, label, data);
  switch (element.label) {
    case 'plist':
      return plistValue(children(element).at(0) ?? element.fail('is empty'), label);
    case 'dict':
      return as({ entries: dictEntries(element) });
    case 'array':
      return as({ items: children(element).map((child) => plistValue(child, label)) });
    case 'true':
    case 'false':
      return as(element.label === 'true');
    default:
      return as(element.get('#text')?.text() ?? '');
  }
}

/** A list of pairs is a dict; `null` is an empty array. */
export type PlistData = string | number | boolean | null | PlistMember[];
export type PlistMember = [key: string, data: PlistData | undefined];

export function plistText(data: PlistData, indent: string): string {
  if (data === null) return `${indent}<array/>\n`;
  if (typeof data === 'boolean') return `${indent}<${data}/>\n`;
  if (typeof data === 'number') return `${indent}<integer>${data}</integer>\n`;
  if (typeof data === 'string') return `${indent}<string>${escapeXml(data)}</string>\n`;
  const inner = `${indent}  `;
  const members = data.map(([key, member]) =>
    member === undefined ? '' : `${inner}<key>${escapeXml(key)}</key>\n${plistText(member, inner)}`,
  );
  return `${indent}<dict>\n${members.join('')}${indent}</dict>\n`;
}
