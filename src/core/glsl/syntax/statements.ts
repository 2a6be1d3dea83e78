import { keywords } from '../builtins/keywords';
import { readHead, readQualifiers, readSignature, readVariables, startsDeclaration, type Head } from './declarations';
import { readExpression } from './expressions';
import type { Expression, Loop, Overload, Variable } from './program';
import { UNEXPECTED, type Reader } from './reader';
import { isPrecision } from './types';

/** The function whose body is being read, if any. */
type Owner = Overload | undefined;

function readFunction(reader: Reader, head: Head): void {
  const overload = readSignature(reader, head);
  if (reader.accept(';')) return;
  reader.scoped(() => {
    for (const parameter of overload.parameters) reader.scopes.declare(parameter);
    const first = reader.index;
    readBlock(reader, overload);
    overload.body = { first, last: reader.index - 1 };
  });
}

function readDeclaration(reader: Reader): Variable[] {
  const qualifiers = readQualifiers(reader);
  // `layout(std140) uniform;` and `invariant gl_Position;` declare nothing.
  if (qualifiers.join() === 'invariant') while (reader.peek(1) === ',' || reader.peek(1) === ';') reader.index += 2;
  if (reader.program.tokens[reader.index - 1]?.text === ';' && qualifiers.length > 0) return [];
  if (reader.accept(';')) return [];
  const head = readHead(reader, qualifiers);
  if (reader.isName() && reader.peek(1) === '(') {
    readFunction(reader, head);
    return [];
  }
  const variables = reader.peek() === ';' ? [] : readVariables(reader, head);
  reader.expect(';');
  return variables;
}

/** A loop's condition may declare a variable. */
function readCondition(reader: Reader): Expression | undefined {
  if (!startsDeclaration(reader)) return readExpression(reader);
  readVariables(reader, readHead(reader, readQualifiers(reader)));
  return undefined;
}

function readBracketed(reader: Reader): Expression | undefined {
  reader.expect('(');
  const condition = readCondition(reader);
  reader.expect(')');
  return condition;
}

function readForHeader(reader: Reader): Pick<Loop, 'indices' | 'condition' | 'step'> {
  reader.expect('(');
  const declares = startsDeclaration(reader);
  const indices = declares ? readDeclaration(reader) : [];
  if (!declares) readOptionalExpression(reader, ';');
  for (const index of indices) index.loopIndex = true;
  const condition = reader.peek() === ';' ? undefined : readCondition(reader);
  reader.expect(';');
  return { indices, condition, step: readOptionalExpression(reader, ')') };
}

function readOptionalExpression(reader: Reader, closer: string): Expression | undefined {
  const expression = reader.peek() === closer ? undefined : readExpression(reader);
  reader.expect(closer);
  return expression;
}

function readLoop(reader: Reader, owner: Owner, keyword: Loop['keyword']): void {
  const at = reader.index - 1;
  reader.scoped(() => {
    if (keyword === 'do') {
      readStatement(reader, owner);
      reader.expect('while');
    }
    const first = reader.index;
    const parts = keyword === 'for' ? readForHeader(reader) : { indices: [], condition: readBracketed(reader) };
    reader.program.loops.push({ keyword, at, ...parts, header: { first, last: reader.index - 1 } });
    if (keyword === 'do') reader.expect(';');
    else readStatement(reader, owner);
  });
}

function readIf(reader: Reader, owner: Owner): void {
  do {
    readBracketed(reader);
    reader.scoped(() => readStatement(reader, owner));
    if (!reader.accept('else')) return;
  } while (reader.accept('if'));
  reader.scoped(() => readStatement(reader, owner));
}

function readReturn(reader: Reader, owner: Owner): void {
  const value = readOptionalExpression(reader, ';');
  if (owner && value) reader.program.stores.push({ target: owner, value });
}

function readDefaultPrecision(reader: Reader): void {
  const precision = reader.name();
  if (!isPrecision(precision)) throw UNEXPECTED;
  reader.scopes.setPrecision(reader.name(), precision);
  reader.expect(';');
}

function readSwitch(reader: Reader, owner: Owner): void {
  readBracketed(reader);
  readStatement(reader, owner);
}

/** Each is called once its keyword has been read. */
const STATEMENTS = new Map<string, (reader: Reader, owner: Owner) => unknown>([
  ['if', readIf],
  ['switch', readSwitch],
  ['return', readReturn],
  ['precision', readDefaultPrecision],
  ...(['for', 'while', 'do'] as const).map(
    (keyword) => [keyword, (reader: Reader, owner: Owner) => readLoop(reader, owner, keyword)] as const,
  ),
  ...['case', 'default'].map((label) => [label, (reader: Reader) => readOptionalExpression(reader, ':')] as const),
  ...['break', 'continue', 'discard'].map((jump) => [jump, (reader: Reader) => reader.expect(';')] as const),
]);

function readStatement(reader: Reader, owner: Owner): void {
  reader.nested(() => {
    const readRest = STATEMENTS.get(reader.peek());
    if (readRest) {
      reader.index++;
      readRest(reader, owner);
    } else if (reader.peek() === '{') reader.scoped(() => readBlock(reader, owner));
    else if (startsDeclaration(reader) || (!owner && reader.isName(1))) readDeclaration(reader);
    else readOptionalExpression(reader, ';');
  });
}

/** Skips to where a statement seems to begin, so that one unfinished line hides little else. */
function recover(reader: Reader, statementStart: number): void {
  reader.program.complete = false;
  reader.index = Math.max(reader.index, statementStart + 1);
  while (!reader.done && !reader.accept(';')) {
    const word = reader.peek();
    if (word === '{' || word === '}' || Object.hasOwn(keywords, word)) return;
    if (reader.isName(1) && startsDeclaration(reader)) return;
    reader.index++;
  }
}

/** Up to the end of the text or, in a function, a closing brace. */
export function readStatements(reader: Reader, owner?: Overload): void {
  while (!reader.done && !(owner && reader.peek() === '}')) {
    const start = reader.index;
    try {
      readStatement(reader, owner);
    } catch (error) {
      if (error !== UNEXPECTED) throw error;
      recover(reader, start);
    }
  }
}

function readBlock(reader: Reader, owner: Owner): void {
  reader.expect('{');
  if (!owner) throw UNEXPECTED;
  readStatements(reader, owner);
  reader.expect('}');
}
