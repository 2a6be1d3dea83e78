import { baseOf, writtenOperands } from '../syntax/infer';
import { comparisons } from '../syntax/operators';
import type { Expression, Loop, Program, Variable } from '../syntax/program';
import { isSampler } from '../syntax/types';
import { atToken, type Finding, type Subject } from './rule';

// Appendix A of the GLSL ES 1.00 specification lists the least that a driver must accept.

function ungrouped(expression: Expression | undefined): Expression | undefined {
  return expression?.kind === 'group' ? ungrouped(expression.operands[0]) : expression;
}

/** Whether it reads `index OPERATOR constant`, or is `index++` or its kin. */
function pairsWithConstant({ operands }: Expression, index: Variable): boolean {
  const [left, right] = operands.map(ungrouped);
  return left?.kind === 'name' && left.variable === index && (right?.varies ?? 'never') === 'never';
}

function headerFault(loop: Loop, initial: Map<unknown, Expression>): string | undefined {
  const [index] = loop.indices;
  const [condition, step] = [ungrouped(loop.condition), ungrouped(loop.step)];
  if (loop.indices.length !== 1 || !/^(int|float)$/.test(index.type.name)) return 'declares one int or float index';
  if (initial.get(index)?.varies !== 'never') return `starts '${index.name}' at a constant`;
  if (!condition || !comparisons.has(condition.text) || !pairsWithConstant(condition, index))
    return `compares '${index.name}' with a constant. Loop to a constant, and 'break' early`;
  if (!step || !/^(\+\+|--|\+=|-=)$/.test(step.text) || !pairsWithConstant(step, index))
    return `steps '${index.name}' by a constant, with ++, --, += or -=`;
  return undefined;
}

function* changedIndices(program: Program): Iterable<Finding> {
  const headers = new Map(program.loops.flatMap(({ indices, header }) => indices.map((index) => [index, header])));
  for (const { variable, at } of program.expressions.flatMap(writtenOperands).map(baseOf)) {
    const header = variable && headers.get(variable);
    if (!header || at <= header.last) continue;
    yield atToken(program, at, `OpenGL ES 2 does not promise a loop whose body changes its index, '${variable.name}'.`);
  }
}

export function* simpleLoops({ program, target }: Subject): Iterable<Finding> {
  if (target !== 'gles2') return;
  const initial = new Map(program.stores.map((store) => [store.target, store.value]));
  for (const loop of program.loops) {
    if (loop.keyword === 'for') {
      const fault = headerFault(loop, initial);
      if (fault) yield atToken(program, loop.at, `OpenGL ES 2 promises a 'for' loop only if it ${fault}.`);
    } else {
      const advice = "Use a 'for' loop with a constant bound, and 'break' early.";
      yield atToken(program, loop.at, `OpenGL ES 2 does not promise '${loop.keyword}' loops. ${advice}`);
    }
  }
  yield* changedIndices(program);
}

export function* simpleIndices({ program, target, language }: Subject): Iterable<Finding> {
  for (const { kind, operands, type } of program.expressions) {
    if (kind !== 'index') continue;
    const [{ varies, first }, { text, variable }] = [operands[1], baseOf(operands[0])];
    if (language === 300 && isSampler(type) && varies !== 'never')
      yield atToken(program, first, `In GLSL ES 3.00 an index into the samplers '${text}' must be a constant.`);
    const anyIndexWorks = program.stage === 'vertex' && variable?.storage === 'uniform' && !isSampler(type);
    if (target !== 'gles2' || varies !== 'freely' || anyIndexWorks) continue;
    const message = `OpenGL ES 2 promises an index into '${text}' only if it is made of constants and loop indices.`;
    yield atToken(program, first, message);
  }
}
