import { keywords } from '../builtins/keywords';
import { infer } from './infer';
import { assignments, binding } from './operators';
import type { Expression, ExpressionKind } from './program';
import { UNEXPECTED, type Reader } from './reader';

const LITERAL_NAMES = new Set(['true', 'false']);
const PREFIXES = new Set(['+', '-', '!', '~', '++', '--']);

type Resolved = Pick<Expression, 'type' | 'variable' | 'callee'>;

/** Records the expression whose last token has just been read. */
function finish(
  reader: Reader,
  kind: ExpressionKind,
  at: number,
  operands: Expression[],
  { type, variable, callee }: Resolved = {},
): Expression {
  const { tokens, expressions } = reader.program;
  const [first, last, text] = [Math.min(at, operands.at(0)?.first ?? at), reader.index - 1, tokens[at].text];
  const expression = infer({ kind, text, at, first, last, operands, type, variable, callee, varies: 'freely' });
  expressions.push(expression);
  return expression;
}

/** Reads `[]` or `[size]`, if there is one. */
export function readArraySize(reader: Reader): boolean {
  if (!reader.accept('[')) return false;
  if (reader.peek() !== ']') readExpression(reader);
  reader.expect(']');
  return true;
}

function readArguments(reader: Reader): Expression[] {
  return reader.list(() => readAssignment(reader));
}

function readNamed(reader: Reader): Expression {
  const at = reader.index;
  const name = reader.peek();
  const type = reader.scopes.findType(name);
  const declared = reader.scopes.find(name);
  const startsStatement = type ? reader.isName(1) : !declared && Object.hasOwn(keywords, name);
  if (startsStatement) throw UNEXPECTED;
  reader.name();
  if (type) {
    const constructed = { ...type, array: readArraySize(reader) };
    return finish(reader, 'construct', at, readArguments(reader), { type: constructed });
  }
  if (reader.peek() !== '(')
    return finish(reader, 'name', at, [], { variable: declared?.kind === 'variable' ? declared : undefined });
  const operands = readArguments(reader);
  const types = operands.map((operand) => operand.type);
  return finish(reader, 'call', at, operands, { callee: reader.scopes.findOverload(name, types) });
}

function readPrimary(reader: Reader): Expression {
  const at = reader.index;
  if (reader.program.tokens.at(at)?.kind === 'number' || LITERAL_NAMES.has(reader.peek())) {
    reader.index++;
    return finish(reader, 'literal', at, []);
  }
  if (!reader.accept('(')) return readNamed(reader);
  const inner = readExpression(reader);
  reader.expect(')');
  return finish(reader, 'group', at, [inner]);
}

function readMember(reader: Reader, owner: Expression): Expression {
  const at = reader.index;
  if (reader.isName(1) && reader.scopes.findType(reader.peek())) throw UNEXPECTED;
  const name = reader.name();
  if (name === 'length' && reader.accept('(')) {
    reader.expect(')');
    return finish(reader, 'length', at, [owner]);
  }
  const variable = owner.type?.fields?.find((field) => field.name === name);
  return finish(reader, 'member', at, [owner], { variable });
}

function readPostfix(reader: Reader): Expression {
  let expression = readPrimary(reader);
  for (;;) {
    const at = reader.index;
    if (reader.accept('.')) expression = readMember(reader, expression);
    else if (reader.accept('++') || reader.accept('--')) expression = finish(reader, 'update', at, [expression]);
    else if (reader.accept('[')) {
      const index = readExpression(reader);
      reader.expect(']');
      expression = finish(reader, 'index', at, [expression, index]);
    } else return expression;
  }
}

function readUnary(reader: Reader): Expression {
  const operator = reader.peek();
  if (!PREFIXES.has(operator)) return readPostfix(reader);
  const at = reader.index++;
  const operand = reader.nested(() => readUnary(reader));
  return finish(reader, operator.length === 2 ? 'update' : 'unary', at, [operand]);
}

function readBinary(reader: Reader, loosest: number): Expression {
  let left = readUnary(reader);
  for (;;) {
    const level = binding.get(reader.peek()) ?? 0;
    if (level < loosest) return left;
    const at = reader.index++;
    const right = reader.nested(() => readBinary(reader, level + 1));
    left = finish(reader, 'binary', at, [left, right]);
  }
}

/** An expression without a comma at its top level. */
export function readAssignment(reader: Reader): Expression {
  return reader.nested(() => {
    const left = readBinary(reader, 1);
    const at = reader.index;
    if (reader.accept('?')) {
      const whenTrue = readExpression(reader);
      reader.expect(':');
      return finish(reader, 'ternary', at, [left, whenTrue, readAssignment(reader)]);
    }
    if (!assignments.has(reader.peek())) return left;
    reader.index++;
    return finish(reader, 'assignment', at, [left, readAssignment(reader)]);
  });
}

export function readExpression(reader: Reader): Expression {
  let expression = readAssignment(reader);
  while (reader.peek() === ',') {
    const at = reader.index++;
    expression = finish(reader, 'comma', at, [expression, readAssignment(reader)]);
  }
  return expression;
}
