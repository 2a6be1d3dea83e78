import { findOutside, readDeclarations, type Span } from '../declarations';
import { closingBracket, type Token } from '../lexer';
import { SourceError } from '../source';
import { LoopBounds, type Count } from './loop-bounds';

export interface Loop extends Span {
  header: Span;
  body: Span;
}

export interface LoopSurvey {
  /** The loops that may run too long, inner ones first, each with the steps in one of its turns. */
  unbounded: (Loop & { weight: number; count?: Count })[];
  /** Loop turns and calls for one pixel, with each unbounded loop counted once. */
  steps: number;
}

/** So few steps cannot hang a GPU that is given a few pixels at a time, and need no counting. */
const FREE_STEPS = 2 ** 20;
const DEEPEST_NESTING = 256;
const LOOP_KEYWORD = /^(for|while|do)$/;

function readLoop(tokens: readonly Token[], from: number, depth: number): Loop {
  if (tokens[from].text === 'do') {
    const body = { from: from + 1, to: statementEnd(tokens, from + 1, depth + 1) };
    const header = { from: body.to + 2, to: closingBracket(tokens, body.to + 1) };
    return { from, to: header.to + 2, header, body };
  }
  const header = { from: from + 2, to: closingBracket(tokens, from + 1) };
  const to = statementEnd(tokens, header.to + 1, depth + 1);
  return { from, to, header, body: { from: header.to + 1, to } };
}

function checkDepth(token: Token, depth: number): void {
  if (depth > DEEPEST_NESTING) throw new SourceError(token.start, 'statements or calls are nested too deeply');
}

function statementEnd(tokens: readonly Token[], from: number, depth: number): number {
  let at = from;
  while (at < tokens.length) {
    const { text } = tokens[at];
    checkDepth(tokens[at], depth);
    if (text === '{') return closingBracket(tokens, at) + 1;
    if (LOOP_KEYWORD.test(text)) return readLoop(tokens, at, depth).to;
    if (text !== 'if' && text !== 'switch') return findOutside(tokens, { from: at, to: tokens.length }, ';') + 1;
    at = statementEnd(tokens, closingBracket(tokens, at + 1) + 1, depth + 1);
    if (text === 'switch' || tokens[at]?.text !== 'else') break;
    at++;
  }
  return at;
}

/** Looks at the code that `main` can reach. */
export function surveyLoops(tokens: readonly Token[]): LoopSurvey {
  const declarations = readDeclarations(tokens);
  const bounds = new LoopBounds(tokens, declarations);
  const bodies = new Map<string, Span[]>();
  for (const { function: declared } of declarations) {
    if (declared?.body) bodies.set(declared.name, [...(bodies.get(declared.name) ?? []), declared.body]);
  }
  const unbounded: LoopSurvey['unbounded'] = [];
  const stepsByFunction = new Map<string, number>();

  function stepsInFunction(name: string, depth: number): number {
    if (!stepsByFunction.has(name)) {
      // One overload may call another of the same name.
      stepsByFunction.set(name, 1);
      stepsByFunction.set(name, 1 + Math.max(0, ...(bodies.get(name) ?? []).map((body) => stepsIn(body, depth + 1))));
    }
    return stepsByFunction.get(name) ?? 1;
  }

  function stepsInLoop(loop: Loop, depth: number): number {
    const weight = 1 + stepsIn(loop.header, depth + 1) + stepsIn(loop.body, depth + 1);
    const isFor = tokens[loop.from].text === 'for';
    const total = weight * (isFor ? bounds.trips(loop.header, loop.body) : Infinity);
    if (total <= FREE_STEPS) return total;
    const count = isFor ? bounds.count(loop.header, loop.body) : undefined;
    unbounded.push({ ...loop, weight: Math.min(weight, FREE_STEPS), count });
    return weight;
  }

  function stepsIn({ from, to }: Span, depth: number): number {
    let steps = 0;
    for (let index = from; index < Math.min(to, tokens.length); index++) {
      const { text } = tokens[index];
      checkDepth(tokens[index], depth);
      if (bodies.has(text) && tokens[index + 1]?.text === '(') steps += stepsInFunction(text, depth);
      if (!LOOP_KEYWORD.test(text)) continue;
      const loop = readLoop(tokens, index, depth);
      steps += stepsInLoop(loop, depth);
      index = loop.to - 1;
    }
    return steps;
  }

  return { steps: stepsInFunction('main', 0), unbounded };
}
