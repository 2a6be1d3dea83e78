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

/**
 * The pixel's position and its colour count as mediump in an operation, but are not stored in 16 bits themselves:
 * one comes from the rasteriser, and the other goes straight to the target, which rounds it in its own way.
 */
export function isKeptWhole(expression: Expression): boolean {
  const { kind, text, operands } = baseOf(expression);
  if (kind === 'construct' && operands.length === 1) return isKeptWhole(operands[0]);
  return text === 'gl_FragCoord' || text === 'fs_fragColor';
}

/** The precision at which an expression takes each of its operands. */
function operandPrecisions(parent: Expression, inherited: Precision | undefined): (Precision | undefined)[] {
  const { kind, text, type, operands, callee } = parent;
  if (!type) return [];
  if (callee && (!callee.builtin || callee.precision || isTextureLookup(parent)))
    return callee.parameters.map(({ precision }) => precision);
  if (text === '=') return isKeptWhole(operands[0]) ? [] : [undefined, operands[0].precision];
  if (kind === 'construct' && type.fields) return type.array ? [] : type.fields.map(({ precision }) => precision);
  if (kind === 'comma') return [undefined, inherited];
  if (kind === 'index' || kind === 'member' || isKeptWhole(parent)) return [];
  const working = workingPrecision(parent) ?? inherited;
  return operands.map(() => working);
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
  for (const { target, value } of program.stores) {
    const mustBeConstant = target.kind === 'variable' && target.storage !== 'local';
    uses.of.set(value, { precision: target.precision, leave: mustBeConstant ? 'constant' : undefined });
    if (target.kind === 'variable' && mustBeConstant) uses.unrounded.add(target);
  }
  for (const parent of program.expressions.toReversed()) {
    const use = uses.of.get(parent) ?? {};
    uses.of.set(parent, use);
    const precisions = operandPrecisions(parent, use.precision);
    for (const [index, operand] of parent.operands.entries()) {
      const leave = leaveOperand(parent, use, operand);
      uses.of.set(operand, { precision: precisions[index], leave });
    }
    if (parent.kind !== 'call') continue;
    for (const { variable } of writtenOperands(parent).map(baseOf)) if (variable) uses.unrounded.add(variable);
  }
  return uses;
}
