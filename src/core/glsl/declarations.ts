import { closingBracket, type Token } from './lexer';

/** Indices into a list of tokens; `to` is exclusive. */
export interface Span {
  from: number;
  to: number;
}

export interface Variable {
  name: string;
  /** The index of its name. */
  at: number;
  /** What stands between an array's brackets. */
  length?: Span;
  /** What follows its `=`. */
  value?: Span;
}

/** One statement at the top level of a shader, with its closing `;` or `}`. */
export interface Declaration extends Span {
  /** Such as `uniform`, `in`, `const`, `mediump`, `layout`. */
  qualifiers: string[];
  type: string;
  variables: Variable[];
  /** A function, or its prototype if it has no body. The spans leave out the brackets. */
  function?: { name: string; at: number; parameters: Span; body?: Span };
}

const QUALIFIERS = new Set(
  'const uniform attribute varying in out centroid flat smooth invariant layout lowp mediump highp'.split(' '),
);

/** The index of the first of `stops` outside any brackets, or `to`. */
export function findOutside(tokens: readonly Token[], { from, to }: Span, ...stops: string[]): number {
  for (let index = from; index < to; index++) {
    const { text } = tokens[index];
    if (stops.includes(text)) return index;
    if (text === '(' || text === '[' || text === '{') index = closingBracket(tokens, index);
  }
  return to;
}

export function splitAtCommas(tokens: readonly Token[], { from, to }: Span): Span[] {
  const parts: Span[] = [];
  for (let start = from; start < to; start = parts[parts.length - 1].to + 1) {
    parts.push({ from: start, to: findOutside(tokens, { from: start, to }, ',') });
  }
  return parts;
}

function inside(tokens: readonly Token[], open: number): Span {
  return { from: open + 1, to: closingBracket(tokens, open) };
}

function readVariables(tokens: readonly Token[], span: Span, typeLength?: Span): Variable[] {
  return splitAtCommas(tokens, span).flatMap(({ from, to }) => {
    if (tokens[from].kind !== 'name') return [];
    const equals = findOutside(tokens, { from, to }, '=');
    const length = tokens[from + 1]?.text === '[' ? inside(tokens, from + 1) : typeLength;
    return { name: tokens[from].text, at: from, length, value: equals < to ? { from: equals + 1, to } : undefined };
  });
}

/** Reads the declaration that starts at `from`. It serves for a local one too. */
export function readDeclaration(tokens: readonly Token[], from: number): Declaration {
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  const qualifiers: string[] = [];
  let at = from;
  while (QUALIFIERS.has(textAt(at))) {
    qualifiers.push(textAt(at++));
    if (textAt(at) === '(') at = closingBracket(tokens, at) + 1;
  }
  if (textAt(at) === ';') return { from, to: at + 1, qualifiers, type: '', variables: [] };
  if (textAt(at) === 'struct' && textAt(at + 1) !== '{') at++;
  const type = textAt(at++);
  if (textAt(at) === '{') at = closingBracket(tokens, at) + 1;
  const typeLength = textAt(at) === '[' ? inside(tokens, at) : undefined;
  if (typeLength) at = typeLength.to + 1;

  if (tokens[at]?.kind === 'name' && textAt(at + 1) === '(') {
    const parameters = inside(tokens, at + 1);
    const body = textAt(parameters.to + 1) === '{' ? inside(tokens, parameters.to + 1) : undefined;
    const to = Math.min(body ? body.to + 1 : parameters.to + 2, tokens.length);
    return { from, to, qualifiers, type, variables: [], function: { name: textAt(at), at, parameters, body } };
  }
  const end = findOutside(tokens, { from: at, to: tokens.length }, ';');
  const variables = type === 'precision' ? [] : readVariables(tokens, { from: at, to: end }, typeLength);
  return { from, to: Math.min(end + 1, tokens.length), qualifiers, type, variables };
}

/** Never fails: broken code gives some declarations that cover it. The tokens must hold no directives. */
export function readDeclarations(tokens: readonly Token[]): Declaration[] {
  const declarations: Declaration[] = [];
  for (let at = 0; at < tokens.length; at = declarations[declarations.length - 1].to) {
    declarations.push(readDeclaration(tokens, at));
  }
  return declarations;
}

/** The variables that have one of these qualifiers, each with its declaration. */
export function variablesWith(
  declarations: readonly Declaration[],
  ...qualifiers: string[]
): (Variable & { declaration: Declaration })[] {
  return declarations
    .filter((declaration) => declaration.qualifiers.some((qualifier) => qualifiers.includes(qualifier)))
    .flatMap((declaration) => declaration.variables.map((variable) => ({ ...variable, declaration })));
}

/** Every variable and function that is declared at the top level. */
export function globalNames(declarations: readonly Declaration[]): Set<string> {
  return new Set(declarations.flatMap((each) => each.function?.name ?? each.variables.map(({ name }) => name)));
}
