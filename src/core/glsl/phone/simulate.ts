import type { Version } from '../builtins/entry';
import type { Token } from '../lexer';
import { Edits, injected } from '../program/edits';
import type { Stage } from '../source';
import { numberValue } from '../syntax/operators';
import { parse } from '../syntax/parse';
import type { Expression, Program } from '../syntax/program';
import { isFloat, isHalf, shapeOf } from '../syntax/types';
import { HalfFunctions, toHalf } from './half-float';
import { findUses, isKeptWhole, passesOn, type Use, type Uses } from './uses';

/** Wraps each value that a phone holds in 16 bits in a call that rounds it, unless it is known to be round already. */
class Rounder {
  readonly edits: Edits;
  readonly functions = new HalfFunctions();
  private readonly uses: Uses;
  /** Expressions whose value, as rewritten, fits 16 bits. */
  private readonly round = new Set<Expression>();

  constructor(program: Program) {
    this.edits = new Edits(program.tokens);
    this.uses = findUses(program);
  }

  /** Its operands must have been visited. */
  visit(expression: Expression): void {
    const use = this.uses.of.get(expression) ?? {};
    if (use.leave === 'constant' || use.leave === 'written') return;
    this.rewriteBuiltin(expression);
    if (this.rewriteUpdate(expression) || this.isRound(expression)) this.round.add(expression);
    else if (!use.leave && this.needsRounding(expression, use)) this.roundOff(expression);
  }

  private needsRounding(expression: Expression, use: Use): boolean {
    if (isHalf(use.precision)) return true;
    return isHalf(expression.precision) && expression.kind !== 'assignment' && !isKeptWhole(expression);
  }

  private wrap({ first, last }: Expression, name: string, moreArguments = ''): void {
    this.edits.wrap({ from: first, to: last + 1 }, `${name}(`, `${moreArguments})`);
  }

  private roundOff(expression: Expression): void {
    const { kind, text, at, type, operands, varies } = expression;
    if (!isFloat(type)) return;
    const value = kind === 'literal' ? toHalf(numberValue(text)) : NaN;
    if (Number.isFinite(value)) this.edits.replace(at, value.toExponential());
    else if (kind === 'binary' && varies !== 'never' && '+-*/'.includes(text)) {
      const operandTypes = operands.map((operand) => operand.type?.name ?? '');
      this.edits.replace(at, ',');
      this.wrap(expression, this.functions.arithmetic(text, type.name, operandTypes));
    } else this.wrap(expression, this.functions.round(type.name));
    this.round.add(expression);
  }

  private isRound(expression: Expression): boolean {
    const { kind, text, type, precision, operands, variable, callee } = expression;
    if (shapeOf(type)?.scalar === 'bool') return true;
    if (kind === 'literal') return toHalf(numberValue(text)) === numberValue(text);
    if (passesOn(expression)) return operands.every((operand) => this.round.has(operand));
    if (!isFloat(type)) return false;
    if (kind === 'member' || kind === 'index') return this.round.has(operands[0]);
    if (kind === 'comma' || text === '=') return this.round.has(operands[1]);
    if (!isHalf(precision) || isKeptWhole(expression)) return false;
    if (callee) return !callee.builtin;
    if (!variable || variable.direction || this.uses.unrounded.has(variable)) return false;
    return variable.storage === 'local' || variable.storage === 'parameter' || variable.storage === 'global';
  }

  private rewriteBuiltin({ callee, precision, varies, at }: Expression): void {
    const standIn = callee?.builtin && isHalf(precision) && varies !== 'never' && this.functions.inSteps(callee);
    if (standIn) this.edits.replace(at, standIn);
  }

  /** Turns `x += y` and `x++` into calls, which name `x` once, as it may have side effects. */
  private rewriteUpdate(expression: Expression): boolean {
    const { kind, text, at, first, type, precision, operands } = expression;
    if (!isFloat(type) || !isHalf(precision)) return false;
    if (kind === 'update') {
      this.edits.replace(at, '');
      this.wrap(expression, this.functions.update(text[0], type.name, 'float', at !== first), ', 1.0');
      return true;
    }
    const operandType = operands.at(1)?.type;
    if (kind !== 'assignment' || !/^[-+*/]=$/.test(text) || !isFloat(operandType)) return false;
    this.edits.replace(at, ',');
    this.wrap(expression, this.functions.update(text[0], type.name, operandType.name));
    return true;
  }
}

/**
 * Rewrites one stage, preprocessed and in GLSL ES 3.00, so that a desktop GPU computes its mediump and lowp floats in
 * 16 bits. The user's tokens keep their positions. Code that cannot be read comes back as it is, for the compiler.
 */
export function simulatePhone(tokens: Token[], stage: Stage, writtenIn: Version): Token[] {
  const program = parse(tokens, { stage, writtenIn });
  if (!program.complete) return tokens;
  const rounder = new Rounder(program);
  for (const expression of program.expressions) rounder.visit(expression);
  return [...injected(rounder.functions.source), ...rounder.edits.apply()];
}
