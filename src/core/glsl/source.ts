import type { Diagnostic } from '../diagnostics';

export type Stage = 'fragment' | 'vertex';

export type Place = Pick<Diagnostic, 'file' | 'line' | 'column'>;

/** GLSL put together from several files. Each line keeps the columns that it had in its own file. */
export interface Source {
  /** Line ends are `\n`. */
  text: string;
  /** `lines[i]` says where line i + 1 of the text came from. */
  lines: { file: string; line: number }[];
}

export function sourceOf(file: string, written: string): Source {
  const lines = written.split(/\r\n?|\n/);
  return { text: lines.join('\n'), lines: lines.map((_, index) => ({ file, line: index + 1 })) };
}

export function joinSources(sources: readonly Source[]): Source {
  return { text: sources.map(({ text }) => text).join('\n'), lines: sources.flatMap(({ lines }) => lines) };
}

/** The user's file, line and column for an offset in the source's text. */
export function placeOf({ text, lines }: Source, offset: number): Place {
  let index = 0;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end !== -1 && end < offset; end = text.indexOf('\n', lineStart)) {
    index++;
    lineStart = end + 1;
  }
  return { ...lines[index], column: offset - lineStart + 1 };
}

/** A fault at an offset in a source's text. */
export class SourceError extends Error {
  readonly start: number;

  constructor(start: number, message: string) {
    super(message);
    this.start = start;
  }
}
