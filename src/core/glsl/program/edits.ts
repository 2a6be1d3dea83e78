import type { Span } from '../declarations';
import { tokenize, type Token } from '../lexer';

/** The `start` of a token that stands for nothing in the user's text. */
export const NOWHERE = -1;

/** Marks a name of the user's that had to step aside for GLSL ES 3.00 or for a built-in. */
export const OWN_PREFIX = 'fs_own_';

export function injected(text: string, start = NOWHERE): Token[] {
  return tokenize(text).map((token) => ({ ...token, start }));
}

/** Changes to a list of tokens, made by index and applied together. New tokens take the position of their anchor. */
export class Edits {
  readonly #tokens: readonly Token[];
  readonly #changes = new Map<number, { before: string; text: string; after: string }>();

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  #at(index: number): { before: string; text: string; after: string } {
    const change = this.#changes.get(index) ?? { before: '', text: this.#tokens[index]?.text ?? '', after: '' };
    this.#changes.set(index, change);
    return change;
  }

  replace(index: number, text: string): void {
    this.#at(index).text = text;
  }

  remove({ from, to }: Span): void {
    for (let index = from; index < to; index++) this.replace(index, '');
  }

  /** A later call goes outside an earlier one, so wrap inner things first. */
  wrap({ from, to }: Span, before: string, after: string): void {
    this.#at(from).before = `${before} ${this.#at(from).before}`;
    this.#at(to - 1).after += ` ${after}`;
  }

  /** Adds the changed tokens of a span, or of the whole list, to `result`. */
  apply({ from, to }: Span = { from: 0, to: this.#tokens.length }, result: Token[] = []): Token[] {
    for (let index = from; index < to; index++) {
      const [token, change] = [this.#tokens[index], this.#changes.get(index)];
      if (change) result.push(...injected(`${change.before} ${change.text} ${change.after}`, token.start));
      else result.push(token);
    }
    return result;
  }
}
