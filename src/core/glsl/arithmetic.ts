import type { Token } from './lexer';

type Operation = (left: number, right: number) => number;

/** Loosest first. */
const LEVELS: Record<string, Operation>[] = [
  { '||': (left, right) => Number(Boolean(left || right)) },
  { '&&': (left, right) => Number(Boolean(left && right)) },
  { '|': (left, right) => left | right },
  { '^': (left, right) => left ^ right },
  { '&': (left, right) => left & right },
  { '==': (left, right) => Number(left === right), '!=': (left, right) => Number(left !== right) },
  {
    '<': (left, right) => Number(left < right),
    '>': (left, right) => Number(left > right),
    '<=': (left, right) => Number(left <= right),
    '>=': (left, right) => Number(left >= right),
  },
  { '<<': (left, right) => left << right, '>>': (left, right) => left >> right },
  { '+': (left, right) => left + right, '-': (left, right) => left - right },
  { '*': (left, right) => left * right, '/': (left, right) => left / right, '%': (left, right) => left % right },
];

const BINARY = new Map(
  LEVELS.flatMap((operations, level) => Object.entries(operations).map(([text, apply]) => [text, { level, apply }])),
);

const UNARY = new Map<string, (value: number) => number>([
  ['+', (value) => value],
  ['-', (value) => -value],
  ['!', (value) => Number(!value)],
  ['~', (value) => ~value],
  ['int', Math.trunc],
  ['uint', Math.trunc],
  ['float', (value) => value],
]);

const LONGEST = 2000;

/** A scalar whose kind decides how it divides. */
export interface Constant {
  value: number;
  whole: boolean;
}

function literal(text: string): Constant {
  const digits = text.replace(/^0x/i.test(text) ? /u$/i : /[uf]$/i, '');
  const value = /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
  return { value, whole: /^(0x|\d+$)/i.test(digits) };
}

/** Works out scalar arithmetic. Anything else, a name that `valueOf` does not know included, gives undefined. */
export function evaluate(
  tokens: readonly Token[],
  valueOf: (name: string) => Constant | undefined,
): Constant | undefined {
  let at = 0;
  let understood = tokens.length <= LONGEST;

  function operand(): Constant {
    const token = understood ? tokens[at++] : undefined;
    const unary = token && UNARY.get(token.text);
    if (unary) {
      const { value, whole } = operand();
      return { value: unary(value), whole: token.kind === 'name' ? token.text !== 'float' : whole };
    }
    if (token?.text === '(') {
      const inner = expression(0);
      understood &&= tokens[at++]?.text === ')';
      return inner;
    }
    const found = token?.kind === 'number' ? literal(token.text) : token?.kind === 'name' && valueOf(token.text);
    if (found && !Number.isNaN(found.value)) return found;
    understood = false;
    return { value: 0, whole: true };
  }

  function expression(loosest: number): Constant {
    let left = operand();
    for (let next; (next = BINARY.get(tokens[at]?.text)) && next.level >= loosest && understood;) {
      at++;
      const right = expression(next.level + 1);
      const value = next.apply(left.value, right.value);
      const whole = left.whole && right.whole;
      left = { value: whole ? Math.trunc(value) : value, whole };
    }
    return left;
  }

  const result = expression(0);
  return understood && at === tokens.length ? result : undefined;
}
