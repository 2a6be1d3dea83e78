export interface Comment {
  start: number;
  text: string;
}

/** C source in a form that patterns can search. Offsets are those of the original. */
export interface CSource {
  /** Comments and the insides of strings are spaces here. */
  code: string;
  text: string;
  comments: Comment[];
}

const STRING = String.raw`"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?`;
const COMMENT_OR_STRING = new RegExp(String.raw`//.*|/\*[^]*?(?:\*/|$)|${STRING}|'\\?[^\n]'`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

export function splitSource(text: string): CSource {
  const comments: Comment[] = [];
  const blank = (part: string): string => part.replace(/[^\n]/g, ' ');
  const code = text.replace(COMMENT_OR_STRING, (match, start: number) => {
    if (!match.startsWith('/')) return match.length > 1 ? `${match[0]}${blank(match.slice(1, -1))}${match[0]}` : ' ';
    comments.push({ start, text: match.replace(/^\/[/*]+<?|\*\/$/g, '').trim() });
    return blank(match);
  });
  return { code, text, comments };
}

/** The span inside the braces of the first initialiser that `declaration` is followed by. */
export function initialiser({ code }: CSource, declaration: string): [number, number] | undefined {
  const match = new RegExp(String.raw`${declaration}\s*\[[^[\]]*\]\s*(?:=\s*)?\{`).exec(code);
  if (!match) return undefined;
  const start = match.index + match[0].length;
  let end = start;
  for (let depth = 1; end < code.length; end++) {
    if (code[end] === '{') depth++;
    else if (code[end] === '}' && --depth === 0) break;
  }
  return [start, end];
}

export function stringsIn({ code, text }: CSource, [start, end]: [number, number]): string[] {
  return Array.from(code.slice(start, end).matchAll(/"[^"]*"/g), ({ index, 0: { length } }) =>
    text
      .slice(start + index + 1, start + index + length - 1)
      .replace(/\\(?:([0-7]{1,3})|([^]))/g, (_, octal: string | undefined, mark: string) =>
        octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[mark] ?? mark),
      ),
  );
}

/** Sums and products of integers and of `constants`, as tables have them; NaN for anything else. */
export function evaluate(expression: string, constants: ReadonlyMap<string, number>): number {
  const operand = (word: string): number =>
    constants.get(word) ?? (word === '' ? NaN : Number(word.replace(/(?<=\d)[uUlL]{1,3}$/, '')));
  let sum = 0;
  for (const term of expression
    .trim()
    .replace(/^\(([^()]*)\)$/, '$1')
    .split(/(?=[-+])/)) {
    const [first, ...factors] = term.replace(/^[-+]/, '').split(/(?=[*/])/);
    let product = operand(first.trim());
    for (const factor of factors) {
      const value = operand(factor.slice(1).trim());
      product = factor.startsWith('*') ? product * value : Math.trunc(product / value);
    }
    sum += term.startsWith('-') ? -product : product;
  }
  return sum;
}

export function definedConstants({ code }: CSource): Map<string, number> {
  const constants = new Map<string, number>();
  const definitions = /^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t](.*)|\bconst(?:expr)? int (\w+) *=([^;\n]*)/gm;
  for (const [, macro, body, variable, value] of code.matchAll(definitions))
    constants.set(macro ?? variable, evaluate(body ?? value, constants));
  return constants;
}
