import { InputError } from '../errors';
import { quoted } from './names';

export type Entry = [key: string, value: Value];
type Data = string | number | boolean | null | { items: Value[] } | { entries: Entry[] };

const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;
/** Far beyond any page, and small enough for sums to stay exact. */
const LARGEST = 2 ** 31;

/**
 * A node of a parsed JSON, XML, plist or text file. Unlike plain objects it keeps repeated keys, their order and
 * their line, so that every reader reports a wrong value in the same way.
 */
export class Value {
  readonly file: string;
  readonly line: number;
  /** What to call it in a message. */
  readonly label: string;
  readonly data: Data;
  /** A number as it was written, where a double might not hold it. */
  literal: string | undefined;

  constructor(file: string, line: number, label: string, data: Data) {
    this.file = file;
    this.line = line;
    this.label = label;
    this.data = data;
  }

  get isList(): boolean {
    return typeof this.data === 'object' && this.data !== null && 'items' in this.data;
  }

  get isRecord(): boolean {
    return typeof this.data === 'object' && this.data !== null && 'entries' in this.data;
  }

  fail(problem: string): never {
    throw new InputError(this.file, `${quoted(this.label)} ${problem}`, this.line);
  }

  items(): Value[] {
    return this.isList ? (this.data as { items: Value[] }).items : this.fail('should be a list');
  }

  entries(): Entry[] {
    return this.isRecord ? (this.data as { entries: Entry[] }).entries : this.fail('should hold keys and values');
  }

  /** Nothing for a missing key or a null, or if this holds no keys at all. */
  get(key: string): Value | undefined {
    const value = this.isRecord ? this.entries().findLast((entry) => entry[0] === key)?.[1] : undefined;
    return value?.data === null ? undefined : value;
  }

  need(key: string): Value {
    return this.get(key) ?? this.fail(`has no "${key}"`);
  }

  all(key: string): Value[] {
    return this.entries().flatMap(([name, value]) => (name === key ? [value] : []));
  }

  text(): string {
    return typeof this.data === 'object' ? this.fail('should be text') : String(this.data);
  }

  flag(): boolean {
    return /^(true|yes|1)$/i.test(this.text().trim());
  }

  number(): number {
    const { data } = this;
    const number = typeof data === 'string' && data.trim() !== '' ? Number(data) : data;
    if (typeof number !== 'number' || Number.isNaN(number)) this.fail('should be a number');
    // Adding zero turns ShoeBox's -0 into 0.
    return Math.abs(number) < LARGEST ? number + 0 : this.fail('is too large a number');
  }

  /** The numbers in text such as `{{1,2},{3,4}}` or `1, 2`. */
  numbers(count?: number): number[] {
    const numbers = (this.text().match(NUMBER) ?? []).map((text) => Number(text) + 0);
    if (count !== undefined && numbers.length !== count) this.fail(`should hold ${count} numbers`);
    return numbers.every((number) => Math.abs(number) < LARGEST) ? numbers : this.fail('holds too large a number');
  }

  /** The numbers under these keys, in this order. */
  numbersAt(...keys: string[]): number[] {
    return keys.map((key) => this.need(key).number());
  }
}
