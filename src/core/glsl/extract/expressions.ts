import { rawPieces, type Language } from './literals';
import { textOf, type Text } from './text';
import { tokenize, type Token } from './tokens';
import { asText, builtins, calculate, converted, methods, plain, unknown, type Value } from './values';

/** What an expression needs from the file around it. */
export interface Surroundings {
  source: string;
  language: Language;
  /** `values` are a call's arguments, as written. */
  resolve(path: readonly string[], line: number, values?: Value[]): Value | undefined;
  /** Every value passes through here, so that runaway nesting and growth can be refused. */
  guard<Result extends Value>(evaluate: () => Result): Result;
  /** The string tokens that have become part of a value. */
  used: Set<Token>;
}

const CAST = /^(float|double|int|long|String|const|char|GLchar|\*)$/;

/** Reads and evaluates the string and number expressions that Java, Kotlin and C share. */
export class ExpressionReader {
  private readonly tokens: readonly Token[];
  private readonly around: Surroundings;
  private at: number;

  constructor(tokens: readonly Token[], at: number, around: Surroundings) {
    this.tokens = tokens;
    this.around = around;
    this.at = at;
  }

  private peek(ahead = 0): Token {
    return this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)];
  }

  private accept(text: string): boolean {
    if (this.peek().text !== text) return false;
    this.at++;
    return true;
  }

  expression(): Value {
    return this.around.guard(() => {
      const start = this.peek();
      const value = this.sum();
      if (!this.accept('?')) return value;
      const whenTrue = this.expression();
      const whenFalse = this.accept(':') ? this.expression() : whenTrue;
      if ('number' in value) return value.number ? whenTrue : whenFalse;
      return textOf([undecided(`the condition ${start.text}`, start.line), asText(whenTrue)]);
    });
  }

  /** In C, literals and macros that stand side by side are joined. */
  private isAdjacent(): boolean {
    const { kind, text } = this.peek();
    if (this.around.language === 'c') return kind === 'string' || kind === 'name' || text === '#';
    return kind === 'string' && this.around.language === 'java';
  }

  private sum(): Value {
    const terms = [this.product()];
    for (let operator = this.peek().text; /^(\+|-|<<)$/.test(operator) || this.isAdjacent();) {
      if (!this.isAdjacent()) this.at++;
      // A selection may well end on its `+`.
      if (this.peek().kind === 'end') break;
      const [first] = terms;
      const term = this.product();
      if (terms.length === 1 && 'number' in first && 'number' in term) terms[0] = calculate(operator, first, term);
      else terms.push(term);
      operator = this.peek().text;
    }
    return terms.length === 1 ? terms[0] : textOf(terms.map(asText));
  }

  private product(): Value {
    let value = this.chain(this.operand());
    while (/^[*/%]$/.test(this.peek().text)) {
      const operator = this.tokens[this.at++].text;
      const right = this.chain(this.operand());
      const isKnown = 'number' in value && 'number' in right;
      value = isKnown ? calculate(operator, value as typeof right, right) : 'number' in value ? right : value;
    }
    return value;
  }

  /** Applies `.method(…)` calls to a value. With `bare`, the first has no dot. */
  chain(receiver: Value, bare = false): Value {
    let value = receiver;
    for (let dots = bare ? 0 : 1; this.peek(dots + 1).text === '(' && (!dots || this.peek().text === '.'); dots = 1) {
      const { text: name, line } = this.peek(dots);
      this.at += dots + 1;
      const method = methods.get(name);
      const values = method ? this.items() : this.skipBrackets();
      const current = value;
      value = this.around.guard(
        () => method?.(current, values, line) ?? textOf([asText(current), undecided(`${name}(…)`, line)]),
      );
    }
    return value;
  }

  private skipBrackets(): Value[] {
    this.at = this.peek().partner! + 1;
    return [];
  }

  /** The values between the brackets that open here. */
  private items(): Value[] {
    const end = this.peek().partner!;
    const values: Value[] = [];
    for (this.at++; this.at < end; this.at++) {
      if (this.peek(1).text === '=') this.at += 2;
      const { line } = this.peek();
      const value = this.expression();
      const isWhole = this.at >= end || this.peek().text === ',';
      values.push(isWhole ? value : textOf([asText(value), undecided(`"${this.peek().text}"`, line)]));
      while (this.at < end && this.peek().text !== ',') this.at = Math.max(this.at, this.peek().partner ?? 0) + 1;
    }
    this.at = end + 1;
    return values;
  }

  private operand(): Value {
    const token = this.peek();
    if (token.kind === 'name') return this.named();
    if (token.text === '(') return this.parenthesized();
    if (token.text === '{') return { items: this.items() };
    if (token.kind === 'end' || /^[;,)}]$/.test(token.text)) return unknown('an unfinished expression', token.line);
    this.at++;
    if (token.kind === 'string') return this.literal(token);
    if (token.kind === 'number') return numeral(token);
    if (!/^[-+!#]$/.test(token.text)) return unknown(token.text, token.line);
    const value = this.around.guard(() => this.operand());
    if (!('number' in value)) return value;
    return { ...value, number: { '-': -value.number, '!': Number(!value.number) }[token.text] ?? value.number };
  }

  private parenthesized(): Value {
    const { line, partner } = this.peek();
    const type = this.peek(1).text;
    if (!CAST.test(type) || !CAST.test(this.tokens[partner! - 1].text)) return this.items()[0] ?? plain('', line);
    this.skipBrackets();
    const value = this.around.guard(() => this.chain(this.operand()));
    return converted(value, type === 'float' || type === 'double');
  }

  private literal(token: Token): Text {
    this.around.used.add(token);
    return textOf(
      token.parts!.map((part) => {
        if ('text' in part) return part;
        return asText(
          new ExpressionReader(tokenize(part.expression, 'kotlin', part.line), 0, this.around).expression(),
        );
      }),
    );
  }

  private named(): Value {
    const { line } = this.peek();
    if (this.accept('true')) return { number: 1, isFloat: false, line };
    if (this.accept('false')) return { number: 0, isFloat: false, line };
    if (this.accept('if')) return this.kotlinIf(line);
    if (this.accept('buildString')) return plain('', line);
    this.accept('new');
    const path = [this.peek().text];
    for (this.at++; /^(\.|::)$/.test(this.peek().text) && this.peek(1).kind === 'name'; this.at += 2) {
      const isCall = this.peek(2).text === '(';
      const receiver = isCall && methods.has(this.peek(1).text) ? this.around.resolve(path, line) : undefined;
      if (receiver) return receiver;
      path.push(this.peek(1).text);
    }
    if (this.peek().text === '[' && this.peek().partner === this.at + 1 && this.peek(2).text === '{')
      return (this.skipBrackets(), { items: this.items() });
    if (this.peek().text === '(') return this.call(path, line);
    if (this.peek().text === '[') return (this.skipBrackets(), unknown(`${path.join('.')}[…]`, line));
    return this.around.resolve(path, line) ?? unknown(path.join('.'), line);
  }

  private kotlinIf(line: number): Value {
    const [condition] = this.peek().text === '(' ? this.items() : [];
    const whenTrue = this.expression();
    const whenFalse = this.accept('else') ? this.expression() : whenTrue;
    if (condition && 'number' in condition) return condition.number ? whenTrue : whenFalse;
    return textOf([undecided('an if', line), asText(whenTrue)]);
  }

  private call(path: readonly string[], line: number): Value {
    const builtin = builtins.get(path[path.length - 1]);
    const failed = unknown(`${path.join('.')}(…)`, line);
    if (builtin) return builtin(this.items(), line) ?? failed;
    const values = this.writtenArguments();
    const stringified = this.around.language === 'c' ? values.findLast((value) => value.entry) : undefined;
    return this.around.resolve(path, line, values) ?? stringified ?? failed;
  }

  /** A C macro such as STRINGIFY turns its arguments into text as they are written. */
  private writtenArguments(): Text[] {
    const end = this.peek().partner!;
    const values: Text[] = [];
    for (let from = this.at; from < end && this.around.language === 'c';) {
      let to = from + 1;
      let isCode = false;
      for (; to < end && this.tokens[to].text !== ','; to = Math.max(to, this.tokens[to].partner ?? 0) + 1) {
        isCode ||= this.tokens[to].text === ';' || this.tokens[to].text === 'void';
      }
      to = isCode ? end : Math.min(to, end);
      const { offset, line } = this.tokens[from];
      const written = this.around.source.slice(offset + 1, this.tokens[to].offset);
      const pieces = rawPieces(isCode || /^[\s\w.]*$/.test(written) ? written : '', line);
      values.push(textOf(pieces.map((piece) => ({ ...piece, text: piece.text.replaceAll('\\n', '\n') }))));
      from = to;
    }
    this.skipBrackets();
    return values;
  }
}

function numeral({ text, line }: Token): Value {
  const isHex = /^0x/i.test(text);
  const digits = text.replaceAll('_', '').replace(isHex ? /[lu]+$/i : /[lufd]+$/i, '');
  return { number: Number(digits), isFloat: !isHex && /[.efd]/i.test(text), line };
}

export function undecided(cause: string, line: number): Text {
  const problem = `the shader's text depends on ${cause}, which is only known when the program runs; paste the GLSL itself`;
  return textOf([{ text: '', line, problem }]);
}
