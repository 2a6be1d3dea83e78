import { closingBracket, tokenize, type Token } from './lexer';

export type ChannelGuess = 'sound' | 'noise';

/** What one look-up suggests, by the end of its coordinate. `at` is the sampler, the first argument. */
function suggestion(tokens: readonly Token[], at: number): ChannelGuess | undefined {
  const open = tokens[at + 2]?.text === 'vec2' ? at + 3 : at + 2;
  if (tokens[at + 1]?.text !== ',' || tokens[open]?.text !== '(') return undefined;
  const close = closingBracket(tokens, open);
  const [comma, row, , next, divisor] = tokens.slice(close - 2, close + 3);
  if (next?.text === '/' && Number(divisor?.text) === 256) return 'noise';
  return comma?.text === ',' && row?.kind === 'number' && /^[,)]$/.test(next?.text) ? 'sound' : undefined;
}

/**
 * A pasted Shadertoy shader does not say what its channels held. One that is only read along a row held sound,
 * and one that is read texel by texel, 256 to a side, held noise.
 */
export function guessChannels(text: string): Map<string, ChannelGuess> {
  const tokens = text.includes('iChannel') ? tokenize(text) : [];
  const uses = new Map<string, Set<ChannelGuess | undefined>>();
  for (const [index, { text: name }] of tokens.entries()) {
    if (!/^iChannel\d$/.test(name) || tokens[index - 1]?.text.startsWith('sampler')) continue;
    uses.set(name, (uses.get(name) ?? new Set()).add(suggestion(tokens, index)));
  }
  const guesses = new Map<string, ChannelGuess>();
  for (const [name, suggested] of uses) {
    if (suggested.has('noise')) guesses.set(name, 'noise');
    else if (!suggested.has(undefined)) guesses.set(name, 'sound');
  }
  return guesses;
}
