import type { Token } from '../lexer';
import type { Stage } from '../source';
import { NOWHERE, OWN_PREFIX } from './edits';
import { tokenOnLine, type Finding } from './program';

const ENTRY = /^(ERROR|WARNING): (?:\d+:(\d+): )?(.*)$/gm;
const MOST_FINDINGS = 50;

/** The compiler quotes the token that it saw, which may be our spelling of the user's, or wholly ours. */
function inUsersWords(message: string, token: Token | undefined, text: string): string {
  const written = token && token.start !== NOWHERE ? /^\w*/.exec(text.slice(token.start, token.start + 256))?.[0] : '';
  const respelt = token?.text.startsWith('texture') && written?.startsWith('texture');
  const quoted = respelt ? message.replace(`'${token?.text}'`, `'${written}'`) : message;
  return quoted
    .replaceAll(OWN_PREFIX, '')
    .replace(/^'' : /, '')
    .replace(/^('.*?') : /, '$1: ')
    .trim();
}

/** The findings in a shader's info log. `text` is the source that the tokens came from. */
export function readCompileLog(log: string, stage: Stage, tokens: readonly Token[], text: string): Finding[] {
  const findings = new Map<string, Finding>();
  for (const [, level, line, said] of log.matchAll(ENTRY)) {
    const token = line ? tokenOnLine(tokens, Number(line)) : undefined;
    const start = token?.start ?? NOWHERE;
    const isPastTheEnd = said.startsWith("'' : syntax error");
    const message = isPastTheEnd ? "the code ends too soon: a '}' or ';' is missing" : inUsersWords(said, token, text);
    const severity = level === 'ERROR' ? 'error' : 'warning';
    // One mistake sets off others in the same statement; the first says most.
    const key = `${severity} ${text.lastIndexOf('\n', start)}`;
    const isNew = !findings.has(key) && (severity === 'error' || start !== NOWHERE);
    if (isNew && findings.size < MOST_FINDINGS) findings.set(key, { stage, start, severity, message });
  }
  return [...findings.values()];
}

/** A linker names no line, so this points at the name that it complains of, if it quotes one. */
export function readLinkLog(log: string, fragment: readonly Token[]): Finding {
  const message = log
    .replaceAll(OWN_PREFIX, '')
    .replaceAll('\0', '')
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  const name = /(?:varying|uniform|Uniform|Varying) '?(\w+)/.exec(message)?.[1];
  const start = fragment.find(({ text }) => text === name)?.start ?? NOWHERE;
  return { stage: 'fragment', start, severity: 'error', message: message || 'the shader could not be linked' };
}
