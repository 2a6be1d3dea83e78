import { limits } from '../../limits';
import { tokenize, type Token } from '../lexer';
import { MAX_NESTING } from './operators';

export interface Macro {
  name: Token;
  /** Absent for a macro that is used without brackets. */
  parameters?: string[];
  body: Token[];
}

/** A name met inside its own expansion is `spent`: it is never expanded again. */
type Pending = Token & { spent?: boolean };

/** Marks where a macro's body ends among the tokens still to be read. */
type BodyEnd = { ends: Macro };

/** Reads what follows `#define`. */
export function readMacro([name, ...rest]: Token[]): Macro {
  const takesArguments = rest.at(0)?.text === '(' && rest[0].start === name.start + name.text.length;
  if (!takesArguments) return { name, body: rest };
  const close = rest.findIndex(({ text }) => text === ')');
  const parameters = rest.slice(1, close).flatMap(({ kind, text }) => (kind === 'name' ? [text] : []));
  return { name, parameters, body: rest.slice(close + 1) };
}

/** Tokens from a macro's body take the position where the macro was used; its arguments keep their own. */
export class MacroExpander {
  readonly defined = new Map<string, Macro>();
  private readonly expanding = new Set<Macro>();
  private readonly fail: (token: Token) => void;
  private tokensLeft = limits.expandedShaderCharacters / 2;

  constructor(fail: (token: Token) => void) {
    this.fail = fail;
  }

  expand(tokens: readonly Pending[], output: Token[] = [], depth = 0): Token[] {
    const pending: (Pending | BodyEnd)[] = tokens.toReversed();
    for (let token = this.take(pending); token; token = this.take(pending)) {
      const macro = token.spent ? undefined : this.defined.get(token.text);
      if (!macro) output.push(token);
      else if (this.expanding.has(macro)) output.push(Object.assign({ spent: true }, token));
      else if (this.tokensLeft < 0 || depth > MAX_NESTING) this.fail(token);
      else if (!this.pushBody(macro, token, pending, depth)) output.push(token);
    }
    return output;
  }

  private take(pending: (Pending | BodyEnd)[]): Pending | undefined {
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (!('ends' in next)) return next;
      this.expanding.delete(next.ends);
    }
    return undefined;
  }

  private pushBody(macro: Macro, use: Token, pending: (Pending | BodyEnd)[], depth: number): boolean {
    const values = macro.parameters ? this.takeArguments(pending) : [];
    if (!values) return false;
    if (macro.parameters && values.length !== Math.max(1, macro.parameters.length)) this.fail(use);
    const body = this.substitute(macro, values, use.start, depth);
    this.tokensLeft -= body.length + 1;
    this.expanding.add(macro);
    pending.push({ ends: macro });
    for (const token of body.reverse()) pending.push(token);
    return true;
  }

  private takeArguments(pending: (Pending | BodyEnd)[]): Pending[][] | undefined {
    const open = this.take(pending);
    if (open?.text !== '(') {
      if (open) pending.push(open);
      return undefined;
    }
    const values: Pending[][] = [[]];
    let depth = 0;
    for (let token = this.take(pending); token; token = this.take(pending)) {
      this.tokensLeft--;
      if (token.text === '(') depth++;
      if (token.text === ')' && depth-- === 0) return values;
      if (token.text === ',' && depth === 0) values.push([]);
      else values[values.length - 1].push(token);
    }
    this.fail(open);
    return values;
  }

  private substitute({ parameters, body }: Macro, values: Pending[][], start: number, depth: number): Token[] {
    const expanded: Token[][] = [];
    const result: Token[] = [];
    for (const [index, token] of body.entries()) {
      if (token.text === '##' || result.length > this.tokensLeft) continue;
      const parameter = parameters?.indexOf(token.text) ?? -1;
      const joinsLeft = body[index - 1]?.text === '##';
      let piece: Token[] = parameter < 0 ? [{ ...token, start }] : (values[parameter] ?? []);
      if (parameter >= 0 && !joinsLeft && body[index + 1]?.text !== '##')
        piece = expanded[parameter] ??= this.expand(piece, [], depth + 1);
      if (joinsLeft && piece.length > 0) {
        const joined = (result.pop()?.text ?? '') + piece[0].text;
        this.tokensLeft -= joined.length;
        piece = [...tokenize(joined).map((part) => ({ ...part, start })), ...piece.slice(1)];
      }
      for (const part of piece) result.push(part);
    }
    return result;
  }
}
