import { findOutside, type Span } from '../declarations';
import type { Token } from '../lexer';
import type { Stage } from '../source';
import { Edits, injected } from './edits';
import type { Count } from './loop-bounds';
import type { Loop, LoopSurvey } from './loops';

/** The steps that one pixel may take. */
export const BUDGET_UNIFORM = 'fs_budget';
/** 0..1. It comes back in the report's blue, to tell one program's report from another's. */
export const TAG_UNIFORM = 'fs_tag';

// The steps count down from the budget: reading a uniform on every turn would cost a software renderer a fifth more.
const HEADER = `uniform highp int ${BUDGET_UNIFORM};
highp int fs_left;
highp int fs_loop = 0;
highp int fs_longest = 0;
highp int fs_turns(highp int wanted, highp int shift) { return min(wanted, (max(fs_left, 0) >> shift) + 1); }
void fs_leave(highp int loop, highp int entered) {
  bool blame = fs_left < 0 && entered - fs_left > 2 * fs_longest;
  fs_loop = blame ? loop : fs_loop;
  fs_longest = blame ? entered - fs_left : fs_longest;
}`;

// A `return` cannot skip fs_leave once the budget is spent, because the loop then ends before its body runs again.
const ENDINGS: Record<Stage, string> = {
  vertex: `flat out highp int fs_vertexLoop;
void main() { fs_left = ${BUDGET_UNIFORM}; fs_guarded(); fs_vertexLoop = fs_loop; }`,
  fragment: `flat in highp int fs_vertexLoop;
uniform highp float ${TAG_UNIFORM};
layout(location = 1) out highp vec4 fs_report;
void main() {
  fs_left = ${BUDGET_UNIFORM}; fs_guarded();
  highp int loop = fs_vertexLoop > 0 ? fs_vertexLoop : fs_loop;
  fs_report = loop > 0 ? vec4(vec2(loop & 255, loop >> 8) / 255.0, ${TAG_UNIFORM}, 1.0) : vec4(0.0);
}`,
};

/** Undefined where there is none, or where it may declare a variable. */
function conditionOf(tokens: readonly Token[], { from: keyword, header }: Loop): Span | undefined {
  const to = Math.min(header.to, tokens.length);
  const from = tokens[keyword].text === 'for' ? findOutside(tokens, { from: header.from, to }, ';') + 1 : header.from;
  const condition = { from, to: findOutside(tokens, { from, to }, ';') };
  return from < condition.to && findOutside(tokens, condition, '=') === condition.to ? condition : undefined;
}

function chargeEachTurn(edits: Edits, { body }: Loop, condition: Span | undefined, weight: number): void {
  const hasBudget = `(fs_left -= ${weight}) >= 0`;
  // Joined to the condition, it needs no branch of its own. The `!!` keeps a condition that is no bool an error.
  if (condition) edits.wrap(condition, `all(bvec2(${hasBudget}, !!(`, ')))');
  else edits.wrap(body, `{ if (!(${hasBudget})) break;`, '}');
}

/** A counting loop gets a bound one turn past the budget and pays afterwards, so its turns cost nothing extra. */
function chargeOnce(edits: Edits, loop: Loop, { counter, bound }: Count, weight: number): void {
  edits.remove({ from: loop.from, to: loop.header.from });
  edits.remove({ from: bound.from - 2, to: bound.from });
  // Dividing ints is slow on a GPU.
  const shift = Math.round(Math.log2(weight));
  const turns = `- ${counter}, ${shift})`;
  edits.wrap(
    bound,
    `highp int fs_first = ${counter}, fs_end = ${counter} + fs_turns(`,
    `${turns}; for (; ${counter} < fs_end`,
  );
  edits.wrap(loop, '', `fs_left -= (${counter} - fs_first) << ${shift};`);
}

/**
 * Makes every unbounded loop count its steps and stop when the budget is spent. The second output then holds the
 * number, from `firstLoop`, of the innermost loop that took most of them. Both stages must be guarded together.
 */
export function guardLoops(
  tokens: readonly Token[],
  { unbounded }: LoopSurvey,
  stage: Stage,
  firstLoop: number,
): Token[] {
  const edits = new Edits(tokens);
  for (const [index, { text }] of tokens.entries()) {
    if (text === 'main') edits.replace(index, 'fs_guarded');
    // A discarded pixel would take its report with it.
    if (text === 'discard') edits.wrap({ from: index, to: index + 2 }, '{ if (fs_loop == 0)', '}');
  }
  for (const [index, loop] of unbounded.entries()) {
    if (loop.count) chargeOnce(edits, loop, loop.count, loop.weight);
    else chargeEachTurn(edits, loop, conditionOf(tokens, loop), loop.weight);
    edits.wrap(loop, '{ highp int fs_entered = fs_left;', `fs_leave(${firstLoop + index}, fs_entered); }`);
  }
  return [...injected(HEADER), ...edits.apply(), ...injected(ENDINGS[stage])];
}
