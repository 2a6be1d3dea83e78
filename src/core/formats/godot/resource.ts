import { InputError } from '../../errors';
import type { SourceFile } from '../format';
import { quoted } from '../names';
import { Value, type Entry } from '../value';

/** `[kind key=value ...]` and the `key = value` lines under it. */
export interface Section {
  kind: string;
  header: Value;
  properties: Value;
}

const DEEPEST = 200;
const SPACE = /(?:\s+|;.*)/y;
const WORD = /[^\s,:=()[\]{}"]+/y;
const PROPERTY_NAME = /[^=\n]+/y;
const STRING_STOP = /["\\]/g;
const ESCAPES: Record<string, string> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };

function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|[^])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}

/** Godot's text resources and scenes, of versions 3 and 4. A call such as `Rect2(1, 2)` reads as `{ Rect2: [1, 2] }`. */
class ResourceParser {
  readonly #path: string;
  readonly #text: string;
  #at = 0;
  #line = 1;

  constructor({ path, text }: SourceFile) {
    this.#path = path;
    this.#text = text;
  }

  #fail(expected: string): never {
    throw new InputError(this.#path, `is not a valid Godot resource: ${expected} expected`, this.#line);
  }

  #advance(to: number): string {
    const passed = this.#text.slice(this.#at, to);
    for (let at = passed.indexOf('\n'); at !== -1; at = passed.indexOf('\n', at + 1)) this.#line++;
    this.#at = to;
    return passed;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text) ? this.#advance(pattern.lastIndex) : undefined;
  }

  /** The next character that is not space or a comment; empty at the end. */
  #peek(): string {
    while (this.#match(SPACE));
    return this.#text.charAt(this.#at);
  }

  #take(mark: string): boolean {
    const found = this.#peek() === mark;
    if (found) this.#at++;
    return found;
  }

  #word(): string {
    this.#peek();
    return this.#match(WORD) ?? this.#fail('a value');
  }

  #string(): string {
    STRING_STOP.lastIndex = this.#at;
    for (let stop = STRING_STOP.exec(this.#text); stop; stop = STRING_STOP.exec(this.#text)) {
      if (stop[0] === '"') return unescaped(this.#advance(stop.index + 1).slice(0, -1));
      STRING_STOP.lastIndex++;
    }
    return this.#fail('a closing quote');
  }

  /** Commas and colons only separate, so a dictionary comes back as key, value, key, value. */
  #valuesUntil(close: string, label: string, depth: number): Value[] {
    const values: Value[] = [];
    while (!this.#take(close)) {
      if (this.#peek() === '') this.#fail(`"${close}"`);
      values.push(this.#value(label, depth + 1));
      if (this.#take(':')) values.push(this.#value(`${values[values.length - 1].data as string}`, depth + 1));
      this.#take(',');
    }
    return values;
  }

  #data(label: string, depth: number): Value['data'] {
    if (this.#take('&') || this.#take('^') || this.#peek() === '"')
      return this.#take('"') ? this.#string() : this.#fail('a quote');
    if (this.#take('[')) return { items: this.#valuesUntil(']', label, depth) };
    if (this.#take('{')) {
      const values = this.#valuesUntil('}', label, depth).filter((_, index) => index % 2 === 1);
      return { entries: values.map((value) => [value.label, value]) };
    }
    const word = this.#word();
    // The element type in `Array[int]([1, 2])`.
    if (this.#text[this.#at] === '[' && this.#take('[')) this.#valuesUntil(']', label, depth);
    if (this.#text[this.#at] !== '(') return word === 'null' ? null : word;
    this.#at++;
    const line = this.#line;
    return { entries: [[word, new Value(this.#path, line, label, { items: this.#valuesUntil(')', label, depth) })]] };
  }

  #value(label: string, depth = 0): Value {
    if (depth > DEEPEST) throw new InputError(this.#path, 'is nested too deeply', this.#line);
    this.#peek();
    return new Value(this.#path, this.#line, label, this.#data(label, depth));
  }

  #assignment(key: string): Entry {
    return this.#take('=') ? [key, this.#value(key)] : this.#fail('"="');
  }

  #section(): Section {
    if (!this.#take('[')) this.#fail('"["');
    const line = this.#line;
    const kind = this.#word();
    const [header, properties] = [0, 1].map(() => new Value(this.#path, line, kind, { entries: [] }));
    while (!this.#take(']')) header.entries().push(this.#assignment(this.#word()));
    while (!['[', ''].includes(this.#peek()))
      properties.entries().push(this.#assignment((this.#match(PROPERTY_NAME) ?? this.#fail('a name')).trim()));
    return { kind, header, properties };
  }

  sections(): Section[] {
    const sections = [];
    while (this.#peek() !== '') sections.push(this.#section());
    return sections;
  }
}

/** One resource file, with its sections by the references that name them. */
export class Resources {
  readonly path: string;
  readonly sections: Section[];
  readonly #byId = new Map<string, Section>();

  constructor(file: SourceFile) {
    this.path = file.path;
    this.sections = new ResourceParser(file).sections();
    for (const section of this.sections) this.#byId.set(`${section.kind} ${section.header.get('id')?.text()}`, section);
  }

  typeOf({ kind, header }: Section): string | undefined {
    return (kind === 'resource' ? this.sections[0].header : header).get('type')?.text();
  }

  ofType(type: string): Section[] {
    return this.sections.filter((section) => /^(sub_)?resource$/.test(section.kind) && this.typeOf(section) === type);
  }

  follow(reference: Value): Section {
    const external = reference.get('ExtResource');
    const id = (external ?? reference.need('SubResource')).items().at(0)?.text();
    const section = this.#byId.get(`${external ? 'ext' : 'sub'}_resource ${id}`);
    return section ?? reference.fail(`refers to the resource ${quoted(id ?? '')}, which the file does not have`);
  }
}
