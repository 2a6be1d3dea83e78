import { comparisons } from './operators';
import type { Expression, Precision, Type } from './program';
import { arithmeticType, elementType, highest, isSampler, shapeOf, swizzleType } from './types';

const BOOL: Type = { name: 'bool' };
const LOGICAL = new Set(['&&', '||', '^^']);

function literalType(text: string): Type {
  if (text === 'true' || text === 'false') return BOOL;
  if (/u$/i.test(text)) return { name: 'uint' };
  return { name: /^\d*[.e]/i.test(text) ? 'float' : 'int' };
}

function typeOf({ kind, text, operands, variable, callee, type }: Expression): Type | undefined {
  if (variable ?? callee) return (variable ?? callee)?.type;
  const [first, second] = operands.map((operand) => operand.type);
  switch (kind) {
    case 'literal':
      return literalType(text);
    case 'group':
    case 'unary':
    case 'update':
    case 'assignment':
      return first;
    case 'ternary':
    case 'comma':
      return second;
    case 'binary':
      return comparisons.has(text) || LOGICAL.has(text) ? BOOL : arithmeticType(text, first, second);
    case 'index':
      return elementType(first);
    case 'member':
      return swizzleType(first, text);
    case 'length':
      return { name: 'int' };
    default:
      return type;
  }
}

/** The precision at which an operation is carried out: the highest that its operands have. */
export function workingPrecision({ operands }: Expression): Precision | undefined {
  return highest(operands.map(({ precision }) => precision));
}

export function isTextureLookup({ callee }: Expression): boolean {
  return Boolean(callee?.builtin) && isSampler(callee?.parameters[0].type);
}

function precisionOf(expression: Expression): Precision | undefined {
  const { kind, operands, variable, callee, type } = expression;
  // What is not understood counts as exact, so that nothing around it is rounded or warned about by mistake.
  if (!type) return 'highp';
  if (type.fields || shapeOf(type)?.scalar === 'bool' || kind === 'length') return undefined;
  if (variable) return variable.precision;
  if (callee && (callee.precision || !callee.builtin)) return callee.precision;
  if (kind === 'index' || kind === 'assignment' || isTextureLookup(expression)) return operands[0].precision;
  return kind === 'comma' ? operands[1].precision : workingPrecision(expression);
}

function variesOf(expression: Expression): Expression['varies'] {
  const { kind, operands, variable, callee } = expression;
  if (kind === 'name') return variable?.storage === 'const' ? 'never' : variable?.loopIndex ? 'by-loop' : 'freely';
  if (kind === 'length') return 'never';
  if (kind === 'assignment' || kind === 'update' || kind === 'comma') return 'freely';
  if (kind === 'call' && (!callee?.builtin || callee.availability?.extension)) return 'freely';
  if (operands.some(({ varies }) => varies === 'freely')) return 'freely';
  return operands.some(({ varies }) => varies === 'by-loop') ? 'by-loop' : 'never';
}

/** Fills in what follows from the operands, by the rules of GLSL ES. */
export function infer(expression: Expression): Expression {
  expression.type = typeOf(expression);
  expression.precision = precisionOf(expression);
  expression.varies = variesOf(expression);
  return expression;
}

/** The expression `v` of `(v.field[i]).xy`. */
export function baseOf(expression: Expression): Expression {
  let base = expression;
  while (base.kind === 'member' || base.kind === 'index' || base.kind === 'group') base = base.operands[0];
  return base;
}

/** The operands that an expression stores into. */
export function writtenOperands({ kind, operands, callee }: Expression): Expression[] {
  if (kind === 'assignment' || kind === 'update') return [operands[0]];
  return callee ? operands.filter((_, index) => callee.parameters[index].direction) : [];
}
