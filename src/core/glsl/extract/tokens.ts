import { escapedPieces, kotlinParts, rawPieces, textBlockPieces, type Language, type Template } from './literals';
import type { Piece } from './text';

export interface Token {
  kind: 'name' | 'number' | 'string' | 'symbol' | 'end';
  /** As written; empty for a string, so that no string passes for a symbol. */
  text: string;
  line: number;
  offset: number;
  parts?: (Piece | Template)[];
  /** On a bracket: the index of its partner. */
  partner?: number;
}

// Every closing delimiter is optional, so that half a file, or a hostile one, is still read in one pass.
const COMMON = String.raw`(?<skip>[^\S\n]+|\\\n|//.*|/\*[^]*?(?:\*/|$))|(?<newline>\n)`;
const CHARACTER = String.raw`'(?<character>\\[^\n][^'\n]{0,5}|[^'\\\n])'`;
const QUOTED = String.raw`(?:u8)?"(?<quoted>[^"\\\n]*(?:\\[^][^"\\\n]*)*)"?`;
const REST = String.raw`(?<number>\.?\d(?:[eE][-+]\d|\.(?![a-zA-Z]{2})|\w)*)|(?<name>[\p{L}_$][\p{L}\p{N}_$]*)|::|<<|[-+=!<>]=|\+\+|[^]`;
const STRINGS: Record<Language, string> = {
  java: String.raw`"""(?<block>[^]*?)(?:(?<!\\)"""|$)|${QUOTED}`,
  kotlin: String.raw`"""(?<raw>[^]*?)(?:"""(?!")|$)|"(?<quoted>(?:[^"\\\n$]+|\\.|\$\{[^{}\n]*\}|\$)*)"?`,
  c: String.raw`(?:u8)?R"(?<fence>[^\s()\\]{0,16})\((?<raw>[^]*?)(?:\)\k<fence>"|$)|${QUOTED}|(?<=^|\n)[ \t]*#[ \t]*(?<directive>\w+)`,
};

type Groups = Record<string, string | undefined>;

function stringParts({ character, quoted, block, raw }: Groups, line: number, language: Language): Token['parts'] {
  if (character !== undefined) return escapedPieces(character, line);
  if (block !== undefined) return textBlockPieces(block, line);
  const body = raw ?? quoted;
  if (body === undefined) return undefined;
  if (language === 'kotlin') return kotlinParts(body, line, raw !== undefined);
  return raw === undefined ? escapedPieces(body, line) : rawPieces(body, line);
}

const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

function pairBrackets(tokens: Token[]): void {
  const open: Record<string, number[]> = { '(': [], '[': [], '{': [] };
  tokens.forEach((token, index) => {
    if (token.kind !== 'symbol') return;
    open[token.text]?.push(index);
    const opener = open[OPENERS[token.text]]?.pop();
    if (opener === undefined) return;
    token.partner = opener;
    tokens[opener].partner = index;
  });
  for (const index of Object.values(open).flat()) tokens[index].partner = tokens.length - 1;
}

/** The shaders wanted are those of a mobile or web build. */
const ES_MACRO = /GLES|GL_ES|OPENGL_?ES|ANDROID|EMSCRIPTEN|WEBGL|IOS|IPHONE|MOBILE/i;

function holds(directive: string, condition: readonly Token[]): boolean {
  const words = condition.map((token) => token.text).join(' ');
  const negated = directive === 'ifndef' || words.startsWith('!');
  return (ES_MACRO.test(words) || words === '1') !== negated;
}

/**
 * Keeps each `#define` as `#define … ;` and drops other directives. A conditional inside a string keeps one branch;
 * any other keeps all but `#if 0`, since each branch may hold a shader of its own.
 */
function preprocess(lines: readonly Token[][]): Token[] {
  const kept: Token[] = [];
  const conditions: { chooses: boolean; active: boolean; taken: boolean; reachable: boolean }[] = [];
  for (const tokens of lines) {
    const directive = /^#(\w+)/.exec(tokens[0].text)?.[1];
    const current = conditions.at(-1);
    const active = !current || (current.reachable && current.active);
    const condition = tokens.slice(1);
    if (directive?.startsWith('if')) {
      const chooses = kept.at(-1)?.kind === 'string' || kept.at(-1)?.text === '=' || condition[0]?.text === '0';
      const taken = holds(directive, condition);
      conditions.push({ chooses, active: taken || !chooses, taken, reachable: active });
    } else if (directive?.startsWith('el') && current?.chooses) {
      current.active = !current.taken && (directive === 'else' || holds(directive, condition));
      current.taken ||= current.active;
    } else if (directive === 'endif') conditions.pop();
    else if (active && (!directive || directive === 'define')) {
      for (const token of tokens) kept.push(token);
      if (directive) kept.push({ ...tokens[0], text: ';' });
    }
  }
  return kept;
}

/** `text` has `\n` line ends. The last token is always an `end`. */
export function tokenize(text: string, language: Language, firstLine = 1): Token[] {
  const pattern = new RegExp([STRINGS[language], COMMON, CHARACTER, REST].join('|'), 'guy');
  const lines: Token[][] = [[]];
  let line = firstLine;
  for (const match of text.matchAll(pattern)) {
    const groups: Groups = match.groups ?? {};
    if (groups.newline) lines.push([]);
    else if (!groups.skip) {
      const parts = stringParts(groups, line, language);
      const kind = parts ? 'string' : groups.name ? 'name' : groups.number ? 'number' : 'symbol';
      const written = groups.directive ? `#${groups.directive}` : match[0];
      lines[lines.length - 1].push({ kind, text: parts ? '' : written, line, offset: match.index, parts });
    }
    for (let at = match[0].indexOf('\n'); at !== -1; at = match[0].indexOf('\n', at + 1)) line++;
  }
  const tokens = preprocess(lines.filter((row) => row.length > 0));
  tokens.push({ kind: 'end', text: '', line, offset: text.length });
  pairBrackets(tokens);
  return tokens;
}
