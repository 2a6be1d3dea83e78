const LINE_END = /\r\n|\r|\n/g;

/**
 * Gives `edited` the line ends of `original`. An editor holds one kind only, but a file may mix them:
 * each line that is still there keeps its own, and a new line takes that of the line before it.
 */
export function withLineEndsOf(original: string, edited: string): string {
  const ends = original.match(LINE_END) ?? [];
  if (ends.every((end) => end === ends[0])) return edited.replace(LINE_END, ends[0] ?? '\n');

  const before = original.split(LINE_END);
  const after = edited.split(LINE_END);
  const endsByLine = new Map<string, string[]>();
  for (let index = ends.length - 1; index >= 0; index--) {
    const known = endsByLine.get(before[index]) ?? [];
    known.push(ends[index]);
    endsByLine.set(before[index], known);
  }
  let end: string = ends[0] ?? '\n';
  const ended = after.slice(0, -1).map((line, index) => {
    const own = endsByLine.get(line)?.pop();
    const next = before.length === after.length ? ends[index] : (own ?? end);
    // A lone CR before an empty line's LF would read as one CRLF.
    end = end === '\r' && line === '' && next === '\n' ? '\r' : next;
    return line + end;
  });
  return ended.join('') + after.at(-1);
}
