import { builtinsNamed } from '../builtins/builtins';
import type { Dialect } from '../dialects/dialect';
import { tokenize, type Token } from '../lexer';
import type { Place, Source, Stage } from '../source';
import { parseInDialect, providedBy, type ParsedText } from '../syntax/in-dialect';
import type { DefinedMacro } from '../preprocess';
import type { Declared, Expression } from '../syntax/program';

function offsetOf({ text, lines }: Source, { file, line, column }: Place): number {
  const row = lines.findIndex((origin) => origin.file === file && origin.line === line);
  // The line of an #include has given way to the file that it names.
  if (row === -1) return -1;
  let offset = 0;
  for (let passed = 0; passed < row; passed++) offset = text.indexOf('\n', offset) + 1;
  return offset + column - 1;
}

/** A place in a shader that may be half typed, and what can be seen from there. */
export class Cursor {
  readonly source: Source;
  readonly dialect: Dialect;
  readonly program: ParsedText;
  readonly offset: number;
  /** The text as written, with its comments and directives, up to and including the word at the cursor. */
  readonly written: Token[];
  /** The name that the cursor touches. */
  readonly word: Token | undefined;

  constructor(source: Source, dialect: Dialect, stage: Stage, place: Place) {
    const offset = offsetOf(source, place);
    this.source = source;
    this.dialect = dialect;
    this.offset = offset;
    this.program = parseInDialect(source.text, dialect, { stage, focus: offset });
    this.written = tokenize(source.text, { comments: true }).filter(
      ({ kind, start }) => start < offset || (start === offset && kind === 'name'),
    );
    const last = this.written.at(-1);
    this.word = last?.kind === 'name' && last.start + last.text.length >= offset ? last : undefined;
  }

  get inComment(): boolean {
    const last = this.written.at(-1);
    if (last?.kind !== 'comment') return false;
    return this.offset < last.start + last.text.length + Number(!last.text.endsWith('*/') || last.text[1] === '/');
  }

  /** The token before the word at the cursor, or before the cursor itself. */
  get previous(): Token | undefined {
    return this.written.at(this.word ? -2 : -1);
  }

  /** After a dot, what stands before it. */
  get owner(): Expression | undefined {
    const { tokens, expressions } = this.program;
    const dot = this.previous;
    if (dot?.text !== '.') return undefined;
    const at = tokens.findIndex(({ start, text }) => start === dot.start && text === '.');
    return expressions.findLast(({ last, kind }) => last === at - 1 && POSTFIX_OWNERS.has(kind));
  }

  get macros(): DefinedMacro[] {
    return this.program.macros.filter(({ name }) => name.start <= this.offset);
  }

  /** The shader's and the dialect's names that are in scope, innermost last. */
  get visible(): Declared[] {
    const { tokens, declarations } = this.program;
    const position = this.word?.start ?? this.offset - 1;
    const own = [...declarations].flatMap(([declared, last]) => {
      const { start } = tokens[declared.at ?? 0];
      // A scope that the text has not closed yet runs to its end.
      const end = last >= tokens.length - 1 && tokens.at(-1)?.text !== '}' ? Infinity : tokens[last]?.start;
      return declared.name && start <= position && position < (end ?? Infinity) ? [{ declared, start }] : [];
    });
    return [...providedBy(this.dialect), ...own.sort((a, b) => a.start - b.start).map(({ declared }) => declared)];
  }

  /** Every overload of a function, or else the one thing that the name means here. */
  meaningsOf(name: string): readonly Declared[] {
    const named = this.visible.filter((declared) => declared.name === name);
    if (named.length === 0) return builtinsNamed(name, this.program.version);
    return named.at(-1)?.kind === 'function' ? named.filter(({ kind }) => kind === 'function') : named.slice(-1);
  }
}

const POSTFIX_OWNERS = new Set(['name', 'group', 'index', 'member', 'call', 'construct']);
