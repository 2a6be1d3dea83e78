import { baseOf, isTextureLookup, workingPrecision, writtenOperands } from '../syntax/infer';
import type { Expression, Precision, Program, Variable } from '../syntax/program';
import { isFloat } from '../syntax/types';

/** How an expression's value is used. */
export interface Use {
  /** The precision of the operation or variable that takes it. */
  precision?: Precision;
  /**
   * Why it may not be wrapped in a call. `constant`: the language wants a constant there, or compilers work it out
   * beforehand. `written`: it is stored into. `picked`: only a part of it is read, and that part is rounded instead.
   */
  leave?: 'constant' | 'written' | 'picked';
}

export interface Uses {
  of: Map<Expression, Use>;
  /** Variables that get a value that was not rounded on its way in. */
  unrounded: Set<Variable>;
}

/** Its result is made of its operands' values, with no arithmetic that could need more bits. */
export function passesOn({ kind, type }: Expression): boolean {
  return isFloat(type) && ['group', 'unary', 'construct', 'ternary'].includes(kind);
}

/** The picture's own 8 bits hide a last rounding, which could only make an all-highp shader differ by one level. */
function isFinalColour(target: Expression): boolean {
  return /^gl_Frag(Color|Data)$/.test(baseOf(target).text);
}

function operandPrecision(parent: Expression, index: number, inherited: Precision | undefined): Precision | undefined {
  const { kind, text, type, operands, callee } = parent;
  if (callee && (!callee.builtin || callee.precision || isTextureLookup(parent)))
    return callee.parameters[index].precision;
  if (kind === 'assignment' && text === '=') return isFinalColour(operands[0]) ? undefined : operands[0].precision;
  if (kind === 'construct' && type?.fields) return type.array ? undefined : type.fields.at(index)?.precision;
  if (kind === 'index' && index === 1) return undefined;
  if (kind === 'comma' && index === 0) return undefined;
  if (!type) return undefined;
  return workingPrecision(parent) ?? inherited;
}

/** WebGL holds GLSL ES 1.00 to the simplest loop headers, and to indices made of constants and loop indices. */
function fixedInEs2({ version, loops, expressions, tokens }: Program): Set<Expression> {
  if (version !== 100) return new Set();
  const inHeader = new Uint8Array(tokens.length);
  for (const { keyword, header } of loops) if (keyword === 'for') inHeader.fill(1, header.first, header.last);
  const indices = expressions.flatMap(({ kind, operands }) => (kind === 'index' ? [operands[1]] : []));
  return new Set([
    ...expressions.filter(({ at }) => inHeader[at]),
    ...indices.filter(({ varies }) => varies !== 'freely'),
  ]);
}

function leaveOperand(parent: Expression, use: Use, operand: Expression): Use['leave'] {
  if (use.leave === 'constant' || (parent.varies === 'never' && !passesOn(parent))) return 'constant';
  if (writtenOperands(parent).includes(operand)) return 'written';
  if (operand !== parent.operands[0]) return undefined;
  if (parent.kind === 'group') return use.leave === 'written' ? 'written' : undefined;
  if (parent.kind !== 'member' && parent.kind !== 'index') return undefined;
  return use.leave === 'written' ? 'written' : isFloat(parent.type) ? 'picked' : undefined;
}

/** Works from each whole expression down to its operands. */
export function findUses(program: Program): Uses {
  const uses: Uses = { of: new Map(), unrounded: new Set() };
  const fixed = fixedInEs2(program);
  for (const { target, value } of program.stores) {
    const mustBeConstant = target.kind === 'variable' && target.storage !== 'local';
    uses.of.set(value, { precision: target.precision, leave: mustBeConstant ? 'constant' : undefined });
    if (target.kind === 'variable' && (mustBeConstant || fixed.has(value))) uses.unrounded.add(target);
  }
  for (const parent of program.expressions.toReversed()) {
    const use = uses.of.get(parent) ?? {};
    if (fixed.has(parent)) use.leave = 'constant';
    uses.of.set(parent, use);
    for (const [index, operand] of parent.operands.entries()) {
      const leave = leaveOperand(parent, use, operand);
      uses.of.set(operand, { precision: operandPrecision(parent, index, use.precision), leave });
    }
    if (parent.kind !== 'call' && use.leave !== 'constant') continue;
    for (const { variable } of writtenOperands(parent).map(baseOf)) if (variable) uses.unrounded.add(variable);
  }
  return uses;
}
