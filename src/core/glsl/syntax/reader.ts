import { MAX_NESTING } from './operators';
import type { Program } from './program';
import type { Scopes } from './scopes';

/** Unwinds to the statement being read. It is made once, because half-typed code throws it often. */
export const UNEXPECTED = new Error('unexpected token');

/** What the parts of the parser share: a place in the tokens, the names in sight and the result so far. */
export class Reader {
  index = 0;
  readonly program: Program;
  readonly scopes: Scopes;
  private depth = 0;

  constructor(program: Program, scopes: Scopes) {
    this.program = program;
    this.scopes = scopes;
  }

  get done(): boolean {
    return this.index >= this.program.tokens.length;
  }

  /** Empty past the end. */
  peek(ahead = 0): string {
    return this.program.tokens.at(this.index + ahead)?.text ?? '';
  }

  isName(ahead = 0): boolean {
    return this.program.tokens.at(this.index + ahead)?.kind === 'name';
  }

  accept(text: string): boolean {
    if (this.peek() !== text) return false;
    this.index++;
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw UNEXPECTED;
  }

  name(): string {
    if (!this.isName()) throw UNEXPECTED;
    return this.program.tokens[this.index++].text;
  }

  /** Reads `(a, b, c)`, `()` or `(void)`. */
  list<Item>(readItem: () => Item): Item[] {
    const items: Item[] = [];
    this.expect('(');
    if (this.peek(1) === ')') this.accept('void');
    if (this.accept(')')) return items;
    do items.push(readItem());
    while (this.accept(','));
    this.expect(')');
    return items;
  }

  nested<Result>(read: () => Result): Result {
    try {
      if (++this.depth > MAX_NESTING) throw UNEXPECTED;
      return read();
    } finally {
      this.depth--;
    }
  }

  scoped(read: () => void): void {
    this.scopes.open();
    try {
      read();
    } finally {
      this.scopes.close(this.index - 1);
    }
  }
}
