import { commonIndent, withoutIndent, type Piece } from './text';

export type Language = 'java' | 'kotlin' | 'c';

/** A Kotlin template's `$name` or `${expression}`. */
export interface Template {
  expression: string;
  line: number;
}

const SIMPLE_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', s: ' ', b: '', f: ' ', v: ' ', '\n': '' };
const ESCAPE = /\\(?:u+([\da-fA-F]{4})|x([\da-fA-F]{1,2})|([0-7]{1,3})|([^]))/g;

function unescape(text: string): string {
  const decoded = text.replace(ESCAPE, (_all, unicode?: string, hex?: string, octal?: string, other = '') => {
    const digits = unicode ?? hex ?? octal;
    return digits ? String.fromCharCode(parseInt(digits, octal ? 8 : 16)) : (SIMPLE_ESCAPES[other] ?? other);
  });
  // C tutorials end a shader with an explicit terminator.
  return decoded.replaceAll('\0', '');
}

const linesOf = (body: string): string[] => body.split(/(?<=\n)/);

export function rawPieces(body: string, line: number): Piece[] {
  return linesOf(body).map((text, index) => ({ text, line: line + index }));
}

export function escapedPieces(body: string, line: number): Piece[] {
  return rawPieces(body, line).map((piece) => ({ ...piece, text: unescape(piece.text) }));
}

/** Java strips a text block's first line and common indentation before it reads the escapes. */
export function textBlockPieces(body: string, line: number): Piece[] {
  const [first, ...rest] = linesOf(body);
  const indent = commonIndent(rest);
  const stripped = rest.map((text) => withoutIndent(text, indent)).join('');
  return first.trim() ? escapedPieces(body, line) : escapedPieces(stripped, line + 1);
}

const TEMPLATE = /\$(?:([\p{L}_][\p{L}\d_]*)|\{([^{}\n]*)\})/u;
const TEMPLATE_OR_ESCAPE = new RegExp(String.raw`\\.|${TEMPLATE.source}`, 'gu');

export function kotlinParts(body: string, line: number, isRaw: boolean): (Piece | Template)[] {
  const pattern = isRaw ? new RegExp(TEMPLATE, 'gu') : TEMPLATE_OR_ESCAPE;
  return rawPieces(body, line).flatMap((row) => {
    const parts: (Piece | Template)[] = [];
    const addText = (text: string): number => parts.push({ text: isRaw ? text : unescape(text), line: row.line });
    let from = 0;
    for (const match of row.text.matchAll(pattern)) {
      const expression = match[1] ?? match[2];
      if (expression === undefined) continue;
      addText(row.text.slice(from, match.index));
      parts.push({ expression, line: row.line });
      from = match.index + match[0].length;
    }
    addText(row.text.slice(from));
    return parts;
  });
}
