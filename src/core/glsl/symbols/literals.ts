import { tokenize, type Token } from '../lexer';

/** A decimal number as it is written, with its own minus sign but without its exponent or suffix. */
export interface WrittenNumber {
  start: number;
  end: number;
  /** How it reads after this many steps up, or down if negative. */
  stepped(steps: number): string;
  isFloat: boolean;
}

function isSign(minus: Token | undefined, before: Token | undefined, number: Token): minus is Token {
  if (minus?.text !== '-' || minus.start + 1 !== number.start) return false;
  return before?.kind === 'symbol' ? !/^([)\]]|\+\+|--)$/.test(before.text) : before?.text === 'return';
}

/** The number that an offset in one line of code touches. */
export function numberAt(line: string, offset: number): WrittenNumber | undefined {
  const tokens = tokenize(line);
  const index = tokens.findIndex(
    ({ kind, start, text }) => kind === 'number' && start <= offset && offset <= start + text.length,
  );
  const [token, minus] = [tokens[index], tokens[index - 1]];
  const parts = token && /^(\d*(?:\.(\d*))?)(e[-+]?\d+)?([uf]?)$/i.exec(token.text);
  if (!parts || /^\s*#\s*(version|line)/.test(line)) return undefined;
  const [, digits, fraction, exponent, suffix] = parts;
  const start = isSign(minus, tokens[index - 2], token) ? minus.start : token.start;
  const end = token.start + digits.length;
  const value = Number(line.slice(start, end));
  const isFloat = fraction !== undefined || exponent !== undefined;
  const decimals = isFloat ? Math.min(Math.max(fraction?.length ?? 0, Math.abs(value) < 10 ? 2 : 1), 12) : 0;
  const stepped = (steps: number): string => {
    if (steps === 0) return line.slice(start, end);
    const result = Math.max(value + steps * 10 ** -decimals, /u/i.test(suffix) ? 0 : -Infinity);
    const text = result.toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
    // Two minus signs in a row would be one `--`.
    return line[start - 1] === '-' && text.startsWith('-') ? ` ${text}` : text;
  };
  return { start, end, stepped, isFloat };
}

export interface WrittenColour {
  start: number;
  end: number;
  /** Red, green, blue and perhaps alpha, from 0 to 1. */
  channels: number[];
}

/** Each `vec3(...)` and `vec4(...)` that lists a number from 0 to 1 for every channel. */
export function coloursIn(text: string): WrittenColour[] {
  const tokens = tokenize(text);
  return tokens.flatMap(({ text: name, start }, index) => {
    if (name !== 'vec3' && name !== 'vec4') return [];
    const count = Number(name[3]);
    const call = tokens.slice(index + 1, index + 2 * count + 2);
    const shape = call.map((token) => (token.kind === 'number' ? 'n' : token.text)).join('');
    const channels = call.flatMap((token) => (token.kind === 'number' ? parseFloat(token.text) : []));
    if (shape !== `(${'n,'.repeat(count - 1)}n)` || channels.some((channel) => channel > 1)) return [];
    const end = call[call.length - 1].start + 1;
    // Writing a new colour would drop a comment between the channels.
    return text.slice(start, end).includes('/') ? [] : [{ start, end, channels }];
  });
}

/** Three decimals tell all 256 levels apart. */
export function colourText(channels: readonly number[]): string {
  const numbers = channels.map((channel) => channel.toFixed(3).replace(/0{1,2}$/, ''));
  return `vec${channels.length}(${numbers.join(', ')})`;
}
