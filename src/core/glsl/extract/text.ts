/** A run of characters from one line of the source file. */
export interface Piece {
  text: string;
  line: number;
  /** Why the real text is unknown. `text` then holds the source's own words, or nothing. */
  problem?: string;
}

/** A string value as a tree, so that a long run of `+=` copies nothing. */
export interface Text {
  parts: readonly (Piece | Text)[];
  /** Characters plus parts: what flattening it would cost. */
  weight: number;
  /** Where `main` is spelled, and how many operations have built on it since. */
  entry?: { id: object; steps: number };
}

const ENTRY_POINT = /\bmain(Image)?\s*(\(|$)/;

export function textOf(parts: readonly (Piece | Text)[]): Text {
  let weight = 0;
  let entry: Text['entry'];
  for (const part of parts) {
    const isPiece = 'text' in part;
    weight += 1 + (isPiece ? part.text.length : part.weight);
    if (isPiece && !part.problem && ENTRY_POINT.test(part.text)) entry = { id: part, steps: 0 };
    if (!isPiece && part.entry) entry = { id: part.entry.id, steps: part.entry.steps + 1 };
  }
  return { parts, weight, entry };
}

export function piecesOf(text: Text): Piece[] {
  const pieces: Piece[] = [];
  const pending: (Piece | Text)[] = [text];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if ('text' in next) pieces.push(next);
    else for (let index = next.parts.length - 1; index >= 0; index--) pending.push(next.parts[index]);
  }
  return pieces;
}

export function stringOf(text: Text): string {
  return piecesOf(text)
    .map((piece) => piece.text)
    .join('');
}

/** The outcome of `replace`, `format` and the like: new parts that still count as built on the original. */
export function reworked(original: Text, parts: readonly (Piece | Text)[]): Text {
  const text = textOf(parts);
  return original.entry ? { ...text, entry: { id: original.entry.id, steps: original.entry.steps + 1 } } : text;
}

/** The indentation that all lines share, blank ones aside. */
export function commonIndent(lines: readonly string[]): number {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  return indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
}

export function withoutIndent(line: string, indent: number): string {
  return line.replace(/^[ \t\u00a0]*/, (spaces) => spaces.slice(indent));
}

/** Shaders written without `\n` are one line of GLSL. Breaking after statements lets errors find their source line. */
function mayBreakAfter(line: string): boolean {
  return /[;{}]$/.test(line.trimEnd()) && !line.includes('#') && !line.includes('//');
}

/** Lays pieces out as GLSL. `lines[i]` is the source line of GLSL line `i + 1`. */
export function layOut(pieces: readonly Piece[]): { glsl: string; lines: number[] } {
  const rows: Piece[] = [];
  let row: Piece = { text: '', line: pieces[0]?.line ?? 1 };
  let started = false;
  const endRow = (line: number): void => {
    if (started || rows.length > 0) rows.push(row);
    row = { text: '', line };
    started = false;
  };
  let previous: Piece | undefined;
  for (const piece of pieces) {
    const movedOn = previous && piece.line !== previous.line && !piece.text.startsWith('\n');
    if (movedOn && /[;{}]\s*$/.test(previous!.text.slice(-40)) && mayBreakAfter(row.text)) endRow(piece.line);
    piece.text.split(/\r?\n/).forEach((text, index) => {
      if (index > 0) endRow(piece.line);
      if (!started) row.line = piece.line;
      row.text += text;
      started ||= text.trim() !== '';
    });
    if (piece.text) previous = piece;
  }
  rows.push(started ? row : { text: '', line: row.line });
  const texts = rows.map(({ text }) => text);
  const indent = commonIndent(texts);
  return { glsl: texts.map((text) => withoutIndent(text, indent)).join('\n'), lines: rows.map(({ line }) => line) };
}
