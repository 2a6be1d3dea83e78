import { readDeclarations, type Declaration, type Span } from '../declarations';
import type { Token } from '../lexer';
import type { Stage } from '../source';
import { Edits, injected } from './edits';
import { respell } from './rename';

export interface Upgraded {
  tokens: Token[];
  /** Calls that give globals their first values, to be made before `main`. */
  starters: string;
}

/** Names that may stand in a constant expression: whatever is not a variable, a user's function or a look-up. */
function constancyTest(tokens: readonly Token[], declarations: Declaration[], fed: string[]): (span: Span) => boolean {
  const varies = new Set(fed);
  for (const { qualifiers, variables, function: declared } of declarations) {
    if (declared) varies.add(declared.name);
    if (!qualifiers.includes('const')) for (const { name } of variables) varies.add(name);
  }
  for (const { qualifiers, variables } of declarations) {
    if (qualifiers.includes('const')) for (const { name } of variables) varies.delete(name);
  }
  const isConstant = ({ text }: Token, index: number, all: Token[]): boolean =>
    all[index - 1]?.text === '.' ||
    !(varies.has(text) || /^(gl_(?!Max)|(texture(Proj)?(Lod|Grad)?|dFd[xy]|fwidth)$)/.test(text));
  return ({ from, to }) => tokens.slice(from, to).every(isConstant);
}

/**
 * Turns GLSL ES 1.00, as drivers really take it, into 3.00. WebGL 1 cannot serve: it refuses `while` and
 * uniform loop bounds. `fed` names the variables that the header declares.
 */
export function upgrade(written: readonly Token[], stage: Stage, fed: string[]): Upgraded {
  const tokens = respell(written, readDeclarations(written), stage);
  const declarations = readDeclarations(tokens);
  const isConstant = constancyTest(tokens, declarations, fed);
  const edits = new Edits(tokens);
  const upgraded: Upgraded = { tokens: [], starters: '' };
  for (const declaration of declarations) {
    const body = declaration.function?.body;
    // In 1.00 a local may hide a parameter.
    if (body && body.to < tokens.length) edits.wrap({ from: body.from - 1, to: body.to + 1 }, '{', '}');
    const isPlain = declaration.qualifiers.every((qualifier) => /^(low|medium|high)p$/.test(qualifier));
    const late = declaration.variables.flatMap(({ at, value, length }) => {
      const isSizedByValue = length && length.from === length.to;
      if (!isPlain || isSizedByValue || !value || value.to === tokens.length || isConstant(value)) return [];
      edits.remove({ from: value.from - 1, to: value.to });
      return [tokens[at], ...tokens.slice(value.from - 1, value.to), ...injected(';', tokens[value.to]?.start)];
    });
    const isStraySemicolon = declaration.to - declaration.from === 1 && tokens[declaration.from].text === ';';
    if (!isStraySemicolon) edits.apply(declaration, upgraded.tokens);
    if (late.length === 0) continue;
    for (const token of [...injected(`void fs_start${declaration.from}() {`), ...late, ...injected('}')])
      upgraded.tokens.push(token);
    upgraded.starters += `fs_start${declaration.from}();\n`;
  }
  return upgraded;
}
