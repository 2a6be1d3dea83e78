import type { Token } from '../lexer';
import { binding, MAX_NESTING, numberValue } from './operators';

const UNARY: Record<string, (value: number) => number> = {
  '+': (value) => value,
  '-': (value) => -value,
  '~': (value) => ~value,
  '!': (value) => Number(!value),
};

const BINARY: Record<string, (left: number, right: number) => number | boolean> = {
  '||': (left, right) => Boolean(left || right),
  '^^': () => NaN,
  '&&': (left, right) => Boolean(left && right),
  '|': (left, right) => left | right,
  '^': (left, right) => left ^ right,
  '&': (left, right) => left & right,
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '>': (left, right) => left > right,
  '<=': (left, right) => left <= right,
  '>=': (left, right) => left >= right,
  '<<': (left, right) => left << right,
  '>>': (left, right) => left >> right,
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => Math.imul(left, right),
  '/': (left, right) => (right ? Math.trunc(left / right) : NaN),
  '%': (left, right) => left % right,
};

function apply(operator: string, left: number, right: number): number {
  if (operator === '&&' && left === 0) return 0;
  if (operator === '||' && left) return 1;
  return Number.isNaN(left + right) ? NaN : Number(BINARY[operator](left, right));
}

/** The value of an `#if` whose macros have been expanded; NaN where a compiler would reject it. */
export function evaluateCondition(tokens: readonly Token[]): number {
  let index = 0;

  function operand(depth: number): number {
    const token = tokens.at(index++);
    if (!token || depth > MAX_NESTING) return NaN;
    if (token.kind === 'number') return numberValue(token.text);
    if (token.text === '(') {
      const value = expression(1, depth + 1);
      return tokens.at(index++)?.text === ')' ? value : NaN;
    }
    if (!Object.hasOwn(UNARY, token.text)) return NaN;
    const value = operand(depth + 1);
    return Number.isNaN(value) ? NaN : UNARY[token.text](value);
  }

  function expression(loosest: number, depth: number): number {
    let value = operand(depth);
    for (;;) {
      const operator = tokens.at(index)?.text ?? '';
      const level = binding.get(operator) ?? 0;
      if (level < loosest) return value;
      index++;
      value = apply(operator, value, expression(level + 1, depth));
    }
  }

  const value = expression(1, 0);
  return index === tokens.length ? value : NaN;
}
