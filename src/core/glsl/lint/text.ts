import { tokenize } from '../lexer';
import type { Finding, Subject } from './rule';

// Fragsheet forgives these before it compiles. Drivers do not.

export function* directiveOrder({ program, source, target }: Subject): Iterable<Finding> {
  const codeStart = program.tokens.at(0)?.start ?? Infinity;
  for (const { name, start, operands } of program.directives) {
    if (name === 'extension' && start > codeStart)
      yield { start, message: "Drivers want every '#extension' before the first line of code." };
    if (name !== 'version') continue;
    const version = operands.map(({ text }) => text).join(' ');
    const before = source.text.slice(0, start);
    if (version !== '100' && (target === 'gles2' || version !== '300 es'))
      yield { start, message: `OpenGL ES ${target.at(-1)} does not take '#version ${version}'.` };
    else if (version === '100' ? tokenize(before).length > 2 : before.includes('\n'))
      yield { start, message: `Drivers want '#version ${version}' on the first line.` };
  }
}

function offsetsOutsideComments(text: string, pattern: RegExp): number[] {
  const offsets = Array.from(text.matchAll(pattern), ({ index }) => index);
  if (offsets.length === 0) return [];
  const inComment = new Uint8Array(text.length);
  for (const token of tokenize(text, { comments: true }))
    if (token.kind === 'comment') inComment.fill(1, token.start, token.start + token.text.length);
  return offsets.filter((offset) => !inComment[offset]);
}

export function* plainText({ source: { text }, language }: Subject): Iterable<Finding> {
  for (const start of offsetsOutsideComments(text, /[^\S \t\n\v\f]|[\u200b-\u200d\u2060]/g))
    yield { start, message: 'Drivers reject this no-break or invisible space. Type a plain one in its place.' };
  for (const start of language === 100 ? offsetsOutsideComments(text, /\\$/gm) : [])
    yield { start, message: 'GLSL ES 1.00 does not promise to continue a line after a backslash.' };
}
