import { lineAt } from '../json';
import { evaluate } from './arithmetic';
import { tokenize, type Token } from './lexer';
import { expandMacros, readerOf, type Macro, type MacroScope } from './macros';
import { SourceError } from './source';

export interface Preprocessed {
  /** No directives are left. What a macro gave has the `start` of the macro's use. */
  tokens: Token[];
  /** From `#version`. */
  version?: number;
  extensions: { name: string; behaviour: string; start: number }[];
  /** Reading stops at the first error, and `tokens` is then empty. */
  errors: { start: number; message: string }[];
}

interface Conditional {
  opened: Token;
  live: boolean;
  /** A branch has been taken, or the whole conditional lies in a dead one. */
  taken: boolean;
}

const PREDEFINED = { GL_ES: '1', GL_FRAGMENT_PRECISION_HIGH: '1', __VERSION__: '100', __FILE__: '0' };

const spelling = ({ parameters, body }: Macro): string => JSON.stringify([parameters, body.map(({ text }) => text)]);

function parseMacro(name: Token, rest: Token[]): Macro {
  const takesArguments = rest[0]?.text === '(' && rest[0].start === name.start + name.text.length;
  if (!takesArguments) return { body: rest };
  const close = rest.findIndex(({ text }) => text === ')');
  if (close === -1) throw new SourceError(name.start, `the parameters of '${name.text}' have no closing bracket`);
  const parameters = rest.slice(1, close).flatMap(({ text }) => (text === ',' ? [] : [text]));
  return { parameters, body: rest.slice(close + 1) };
}

class Preprocessor {
  readonly result: Preprocessed = { tokens: [], extensions: [], errors: [] };
  readonly #text: string;
  readonly #read: () => Token | undefined;
  readonly #scope: MacroScope;
  readonly #conditionals: Conditional[] = [];
  readonly #usersMacros = new Set<string>();

  constructor(text: string, macros: Readonly<Record<string, string>>) {
    this.#text = text;
    this.#read = readerOf(tokenize(text));
    const given = Object.entries({ ...PREDEFINED, ...macros });
    this.#scope = {
      macros: new Map(given.map(([name, body]) => [name, { body: tokenize(body) }])),
      active: new Set(),
      settled: new WeakSet(),
      tokensMade: 0,
      depth: 0,
      lineAt: (offset) => lineAt(text, offset),
    };
  }

  run(): void {
    const tokens = expandMacros(() => this.#nextLiveToken(), this.#scope);
    const open = this.#conditionals.at(-1)?.opened;
    if (open) throw new SourceError(open.start, `this #${open.text} has no #endif`);
    this.result.tokens = tokens;
  }

  get #live(): boolean {
    return this.#conditionals.at(-1)?.live ?? true;
  }

  #nextLiveToken(): Token | undefined {
    for (let token = this.#read(); token; token = this.#read()) {
      if (token.kind === 'directive') this.#readDirective();
      else if (this.#live) return token;
    }
    return undefined;
  }

  #readDirective(): void {
    const line: Token[] = [];
    for (let token = this.#read(); token && token.kind !== 'newline'; token = this.#read()) line.push(token);
    const [directive, ...rest] = line;
    if (!directive) return;
    if (/^(if|ifdef|ifndef|elif|else|endif)$/.test(directive.text)) this.#branch(directive, rest);
    else if (this.#live) this.#obey(directive, rest);
  }

  #branch(directive: Token, rest: Token[]): void {
    if (directive.text.startsWith('if'))
      this.#conditionals.push({ opened: directive, live: false, taken: !this.#live });
    const conditional = directive.text === 'endif' ? this.#conditionals.pop() : this.#conditionals.at(-1);
    if (!conditional) throw new SourceError(directive.start, `this #${directive.text} has no #if`);
    if (directive.text === 'endif') return;
    conditional.live = !conditional.taken && this.#holds(directive, rest);
    conditional.taken ||= conditional.live;
  }

  #holds(directive: Token, rest: Token[]): boolean {
    if (directive.text === 'else') return true;
    if (directive.text.endsWith('def')) {
      return this.#scope.macros.has(nameAfter(directive, rest).text) === (directive.text === 'ifdef');
    }
    const next = readerOf(rest);
    const withDefinedResolved = (): Token | undefined => {
      const token = next();
      if (token?.text !== 'defined') return token;
      let name = next();
      if (name?.text === '(') [name] = [next(), next()];
      return { kind: 'number', text: this.#scope.macros.has(name?.text ?? '') ? '1' : '0', start: token.start };
    };
    const constant = evaluate(expandMacros(withDefinedResolved, this.#scope), () => ({ value: 0, whole: true }));
    if (!constant) throw new SourceError(directive.start, `the condition of this #${directive.text} is not a number`);
    return constant.value !== 0;
  }

  #obey(directive: Token, rest: Token[]): void {
    switch (directive.text) {
      case 'define':
        return this.#define(nameAfter(directive, rest), rest.slice(1));
      case 'undef':
        return void this.#scope.macros.delete(nameAfter(directive, rest).text);
      case 'version':
        if (rest[0]?.kind !== 'number') throw new SourceError(directive.start, '#version needs a number');
        this.result.version = Number(rest[0].text);
        return void this.#scope.macros.set('__VERSION__', { body: [rest[0]] });
      case 'extension': {
        const { text: name, start } = nameAfter(directive, rest);
        return void this.result.extensions.push({ name, behaviour: rest[2]?.text ?? '', start });
      }
      case 'error': {
        const [said] = /.*/.exec(this.#text.slice(directive.start + directive.text.length)) ?? [''];
        throw new SourceError(directive.start, said.trim() || '#error');
      }
      // Positions stay those of the file as it is written, so #line has nothing to do.
      case 'line':
      case 'pragma':
        return;
      default:
        throw new SourceError(directive.start, `there is no directive named #${directive.text}`);
    }
  }

  #define(name: Token, rest: Token[]): void {
    const macro = parseMacro(name, rest);
    const earlier = this.#usersMacros.has(name.text) && this.#scope.macros.get(name.text);
    if (earlier && spelling(earlier) !== spelling(macro)) {
      throw new SourceError(name.start, `the macro '${name.text}' is already defined differently`);
    }
    this.#usersMacros.add(name.text);
    this.#scope.macros.set(name.text, macro);
  }
}

function nameAfter(directive: Token, [name]: Token[]): Token {
  if (name?.kind !== 'name') throw new SourceError(directive.start, `#${directive.text} needs a name`);
  return name;
}

/** Obeys directives and expands macros. `macros` are defined first, and the text may define them again. */
export function preprocess(text: string, macros: Readonly<Record<string, string>> = {}): Preprocessed {
  const preprocessor = new Preprocessor(text, macros);
  try {
    preprocessor.run();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    preprocessor.result.errors.push({ start: error.start, message: error.message });
  }
  return preprocessor.result;
}
