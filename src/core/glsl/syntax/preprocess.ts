import type { Version } from '../builtins/entry';
import { tokenize, type Token } from '../lexer';
import { evaluateCondition } from './condition';
import { MacroExpander, readMacro, type Macro } from './macros';

export interface Directive {
  name: string;
  /** Offset of the `#`. */
  start: number;
  operands: Token[];
}

export interface PreprocessOptions {
  /** The language of a text without `#version`. */
  version?: Version;
  /** Besides the compiler's own, which `undefined` takes away. */
  macros?: Readonly<Record<string, string | undefined>>;
  /** An offset whose `#if` branches are taken whatever their conditions say, so that an editor can look inside. */
  focus?: number;
}

export interface Preprocessed {
  version: Version;
  /** The code that a compiler would see. */
  tokens: Token[];
  /** Those left for the compiler, such as `#version`, `#extension` and `#line`. */
  directives: Directive[];
  /** Every macro that the text defines. */
  macros: Macro[];
  /** Offsets of what could not be understood. */
  problems: number[];
}

const OPENING = new Set(['if', 'ifdef', 'ifndef']);
const FOLLOWING = new Set(['elif', 'else', 'endif']);

/** Splits the text into directives and the runs of code between them. */
function readLines(text: string): (Directive | Token[])[] {
  let run: Token[] = [];
  const lines: (Directive | Token[])[] = [];
  for (const token of tokenize(text)) {
    if (token.kind === 'directive') {
      lines.push(run);
      run = [token];
    } else if (token.kind === 'newline') {
      lines.push({ name: run.at(1)?.text ?? '', start: run[0].start, operands: run.slice(2) });
      run = [];
    } else run.push(token);
  }
  return [...lines, run];
}

/** For each `#if` around the offset: its branches up to the one that holds it, and whether to take each. */
function branchesTo(focus: number, directives: Directive[]): Map<Directive, boolean> {
  const open: Directive[][] = [];
  for (const directive of directives.filter(({ start }) => start < focus)) {
    if (OPENING.has(directive.name)) open.push([directive]);
    else if (directive.name === 'endif') open.pop();
    else if (FOLLOWING.has(directive.name)) open.at(-1)?.push(directive);
  }
  return new Map(open.flatMap((branches) => branches.map((branch) => [branch, branch === branches.at(-1)] as const)));
}

function resolveDefined(tokens: Token[], isDefined: (name: string) => boolean): Token[] {
  const resolved: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.text === 'defined') {
      const bracketed = tokens.at(index + 1)?.text === '(';
      const name = tokens.at(index + (bracketed ? 2 : 1))?.text ?? '';
      resolved.push({ kind: 'number', text: isDefined(name) ? '1' : '0', start: token.start });
      index += bracketed ? 3 : 1;
    } else resolved.push(token);
  }
  return resolved;
}

function holds({ name, operands }: Directive, expander: MacroExpander): number {
  const isDefined = (macro: string): boolean => expander.defined.has(macro);
  if (name === 'else') return 1;
  if (name === 'if' || name === 'elif') return evaluateCondition(expander.expand(resolveDefined(operands, isDefined)));
  return operands.length === 0 ? NaN : Number(isDefined(operands[0].text) === (name === 'ifdef'));
}

function predefine(expander: MacroExpander, version: Version, macros: PreprocessOptions['macros']): void {
  const all = { GL_ES: '1', GL_FRAGMENT_PRECISION_HIGH: '1', __VERSION__: `${version}`, ...macros };
  for (const [name, body] of Object.entries<string | undefined>(all)) {
    if (body === undefined) continue;
    const macro = readMacro(tokenize(`${name} ${body}`));
    expander.defined.set(macro.name.text, macro);
  }
}

/** Never fails: it carries on past what it cannot understand. */
export function preprocess(text: string, options: PreprocessOptions = {}): Preprocessed {
  const lines = readLines(text);
  const directives = lines.filter((line): line is Directive => !Array.isArray(line));
  const stated = directives.find(({ name }) => name === 'version')?.operands.at(0)?.text;
  const version = stated ? (Number(stated) >= 300 ? 300 : 100) : (options.version ?? 100);
  const result: Preprocessed = { version, tokens: [], directives: [], macros: [], problems: [] };
  const expander = new MacroExpander(({ start }) => result.problems.push(start));
  predefine(expander, version, options.macros);
  const forced = branchesTo(options.focus ?? 0, directives);
  // An `#if` waits for a true branch, takes it, and is then done.
  const groups: ('waiting' | 'taking' | 'done')[] = [];
  const active = (): boolean => (groups.at(-1) ?? 'taking') === 'taking';

  function enter(branch: Directive): 'waiting' | 'taking' {
    const value = forced.get(branch) ?? holds(branch, expander);
    if (Number.isNaN(value)) result.problems.push(branch.start);
    return value ? 'taking' : 'waiting';
  }

  function obey(directive: Directive): void {
    const { name, operands } = directive;
    if (name === 'define' && operands.at(0)?.kind === 'name') {
      const macro = readMacro(operands);
      expander.defined.set(macro.name.text, macro);
      result.macros.push(macro);
    } else if (name === 'undef' && operands.length === 1) expander.defined.delete(operands[0].text);
    else result.directives.push(name === 'line' ? { ...directive, operands: expander.expand(operands) } : directive);
  }

  for (const line of lines) {
    if (Array.isArray(line)) {
      if (active()) expander.expand(line, result.tokens);
    } else if (OPENING.has(line.name)) groups.push(active() ? enter(line) : 'done');
    else if (FOLLOWING.has(line.name)) {
      const state = groups.pop();
      if (!state) result.problems.push(line.start);
      else if (line.name !== 'endif') groups.push(state === 'waiting' ? enter(line) : 'done');
    } else if (active()) obey(line);
  }
  if (groups.length > 0) result.problems.push(text.length);
  return result;
}
