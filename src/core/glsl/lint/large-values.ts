import { dialectUniform } from '../dialects';
import { findUses } from '../phone/uses';
import { parseInDialect } from '../syntax/in-dialect';
import type { Expression, Program, Variable } from '../syntax/program';
import { isFloat, isHalf } from '../syntax/types';
import { atToken, type Finding, type Subject } from './rule';

/** Something that outgrows 16 bits. */
interface LargeValue {
  isOrigin(variable: Variable, subject: Subject): boolean;
  /** The operators and functions whose result is still as large. */
  keptBy: RegExp;
  damage: string;
}

const CLOCK_NAME = /^(u_?|f|g_?|m_?)?(global|elapsed|current|total)?_?time(_?(ms|sec|seconds))?$/i;

const TIME: LargeValue = {
  isOrigin({ name, storage }, { dialect }) {
    const feed = dialectUniform(dialect, name)?.feed;
    return storage === 'uniform' && (feed === 'time' || feed === 'cocosTime' || CLOCK_NAME.test(name));
  },
  keptBy: /^([-+*/]|floor|ceil|abs)$/,
  damage: 'time is held in 16 bits on phones: it stutters within a minute, and moves in half seconds after ten',
};

const PIXEL: LargeValue = {
  isOrigin: ({ name, storage }, { dialect }) =>
    name === 'gl_FragCoord' || (storage === 'input' && dialect.varyings[name] === 'pixel'),
  keptBy: /^([-+]|floor|ceil|abs)$/,
  damage: 'pixel coordinate is held in 16 bits on phones: it loses its half past 1,024 and skips pixels past 2,048',
};

function keepsSize({ kind, text, operands }: Expression, large: Set<unknown>, { keptBy }: LargeValue): boolean {
  if (kind === 'member' && operands[0].text === 'gl_FragCoord' && !/[xyrgst]/.test(text)) return false;
  if (kind === 'group' || kind === 'member' || kind === 'construct' || keptBy.test(text))
    return (text === '/' ? operands.slice(0, 1) : operands).some((operand) => large.has(operand));
  return false;
}

/** Follows a value through arithmetic and initialisers, to the places where it first lands in 16 bits. */
function* narrowings(program: Program, subject: Subject, value: LargeValue): Iterable<Finding> {
  const uses = findUses(program).of;
  const stores = new Map(program.stores.map((store) => [store.value, store.target]));
  const large = new Set<unknown>();
  const finding = (at: number, precision = 'mediump'): Finding =>
    atToken(program, at, `This ${precision} ${value.damage}. Use highp.`);
  const reported = new Set<Variable>();
  for (const expression of program.expressions) {
    const { variable, type, at } = expression;
    const isOrigin = variable !== undefined && value.isOrigin(variable, subject);
    if (!isFloat(type) || !(isOrigin || large.has(variable) || keepsSize(expression, large, value))) continue;
    const use = uses.get(expression);
    if (isOrigin && isHalf(variable.precision) && variable.name !== 'gl_FragCoord') {
      if (!reported.has(variable)) yield finding(variable.at ?? at, variable.precision);
      reported.add(variable);
    } else if (isHalf(use?.precision) && !use?.leave) yield finding(expression.first, use?.precision);
    else large.add(expression).add(stores.get(expression) ?? expression);
  }
}

export function* largeValues(subject: Subject): Iterable<Finding> {
  const { source, dialect, stage, macros } = subject;
  let { program } = subject;
  // GLSL ES 1.00 calls gl_FragCoord mediump whatever the shader asks for, which is no fault of a highp shader.
  if (program.floatPrecision === 'highp' && program.version === 100 && source.text.includes('gl_FragCoord'))
    program = parseInDialect(source.text, dialect, { stage, macros }, 300);
  for (const value of [TIME, PIXEL]) yield* narrowings(program, subject, value);
}
