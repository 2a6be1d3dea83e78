import type { Stage } from '../source';
import { baseOf } from '../syntax/infer';
import { numberValue } from '../syntax/operators';
import { parse, type ParseOptions } from '../syntax/parse';
import type { Expression, Program } from '../syntax/program';
import { isFloat, isHalf, shapeOf } from '../syntax/types';
import { HalfFunctions, toHalf } from './half-float';
import { Rewriter } from './rewriter';
import { findUses, passesOn, type Use, type Uses } from './uses';

/** Wraps each value that a phone holds in 16 bits in a call that rounds it, unless it is known to be round already. */
class Rounder {
  readonly rewriter: Rewriter;
  readonly functions: HalfFunctions;
  private readonly uses: Uses;
  /** Expressions whose value, as rewritten, fits 16 bits. */
  private readonly round = new Set<Expression>();

  constructor(program: Program) {
    this.rewriter = new Rewriter(program);
    this.functions = new HalfFunctions(program.version);
    this.uses = findUses(program);
  }

  /** Its operands must have been visited. */
  visit(expression: Expression): void {
    const use = this.uses.of.get(expression) ?? {};
    if (use.leave === 'constant' || use.leave === 'written') return;
    if (this.rewriteUpdate(expression) || this.isRound(expression)) this.round.add(expression);
    else if (!use.leave && this.needsRounding(expression, use)) this.roundOff(expression);
  }

  private needsRounding(expression: Expression, use: Use): boolean {
    // The pixel position comes from the rasteriser at full precision, and is cut down only by what takes it.
    const holdsHalf = isHalf(expression.precision) && baseOf(expression).text !== 'gl_FragCoord';
    const isAssignment = expression.kind === 'assignment' && !use.precision;
    return !isAssignment && (holdsHalf || isHalf(use.precision));
  }

  private roundOff(expression: Expression): void {
    const { kind, text, at, type } = expression;
    if (!isFloat(type)) return;
    const value = kind === 'literal' ? toHalf(numberValue(text)) : NaN;
    if (Number.isFinite(value)) this.rewriter.replace(at, value.toExponential());
    else this.rewriter.wrap(expression, `${this.functions.round(type.name)}(`, ')');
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
    if (!isHalf(precision)) return false;
    if (callee) return !callee.builtin;
    if (!variable || variable.direction || this.uses.unrounded.has(variable)) return false;
    return variable.storage === 'local' || variable.storage === 'parameter' || variable.storage === 'global';
  }

  /** Turns `x += y` and `x++` into calls, which name `x` once, as it may have side effects. */
  private rewriteUpdate(expression: Expression): boolean {
    const { kind, text, at, first, type, precision, operands } = expression;
    if (!isFloat(type) || !isHalf(precision)) return false;
    if (kind === 'update') {
      this.rewriter.replace(at, '');
      this.rewriter.wrap(expression, `${this.functions.update(text[0], type.name, 'float', at !== first)}(`, ', 1.0)');
      return true;
    }
    const operandType = operands.at(1)?.type;
    if (kind !== 'assignment' || !/^[-+*/]=$/.test(text) || !isFloat(operandType)) return false;
    this.rewriter.replace(at, ',');
    this.rewriter.wrap(expression, `${this.functions.update(text[0], type.name, operandType.name)}(`, ')');
    return true;
  }
}

/**
 * Rewrites a complete shader so that a desktop GPU computes its mediump and lowp floats in 16 bits.
 * Every token stays on its line. Text that cannot be read comes back as it is, for the compiler to report on.
 */
export function simulatePhone(
  source: string,
  stage: Stage,
  options: Pick<ParseOptions, 'macros' | 'writtenIn'> = {},
): string {
  const program = parse(source, { ...options, stage });
  if (!program.complete) return source;
  const rounder = new Rounder(program);
  for (const expression of program.expressions) rounder.visit(expression);
  return rounder.rewriter.changed ? rounder.rewriter.print(source, rounder.functions.source) : source;
}
