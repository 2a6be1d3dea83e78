import { tokenize, type Token } from './lexer';

/** What a comment says about a uniform, as in `uniform float glow; // 0..4 = 1.5`. */
export interface UniformHint {
  /** For a vector, one number for each component. */
  default?: number[];
  min?: number;
  max?: number;
  step?: number;
  control?: 'colour' | 'toggle';
  /** The comment itself, for a tooltip. */
  comment: string;
}

const NUMBER = String.raw`[-+]?(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:e[-+]?\d+)?f?`;
const VALUE = String.raw`(?:${NUMBER}|true|false)`;
const VALUES = String.raw`(?:\w?vec\d ?)?[(\[]? ?(${VALUE}(?:(?: ?, ?| )${VALUE})*)`;
const AFTER_KEY = String.raw`\b["']? ?(?:[:=]|is|to)? ?`;
const LONGEST_COMMENT = 600;

const pattern = (source: string): RegExp => new RegExp(source, 'i');
const keyed = (keys: string, value: string): RegExp => pattern(String.raw`\b(?:${keys})${AFTER_KEY}${value}`);

const MIN = keyed('min|minimum', String.raw`\(?(${NUMBER})`);
const MAX = keyed('max|maximum', String.raw`\(?(${NUMBER})`);
const STEP = keyed('step', String.raw`\(?(${NUMBER})`);
const HEX_COLOUR = /#([\da-f]{8}|[\da-f]{6}|[\da-f]{3})\b/i;
/** Fragmentarium's `slider[min, default, max]`. */
const SLIDER = pattern(String.raw`\bslider ?\[ ?(${NUMBER}) ?, ?(${NUMBER}) ?, ?(${NUMBER}) ?\]`);

/** Each gives the least and the greatest value, and perhaps a step. */
const RANGES = [
  pattern(String.raw`(?<![\w.])(${NUMBER}) ?(?:\.{2,3}|…|–|to|~) ?(${NUMBER})`),
  keyed('(?:hint_)?range|slider', String.raw`[(\[]? ?(${NUMBER})(?: ?, ?| )(${NUMBER})(?: ?, ?(${NUMBER}) ?[)\]])?`),
  pattern(String.raw`\[ ?(${NUMBER})(?: ?[,;] ?| )(${NUMBER})(?: ?, ?(${NUMBER}))? ?\]`),
  pattern(String.raw`(?<![\w.])(${NUMBER})(?:-| - )(${NUMBER})`),
  keyed('between', String.raw`(${NUMBER}) and (${NUMBER})`),
];

const DEFAULTS = [
  keyed('defaults?|initial', VALUES),
  pattern(String.raw`\b(?:value["']? ?[:=]|(?:colou?r|checkbox)(?= ?[(\[:=]) ?[:=]?) ?${VALUES}`),
  // In prose such as "x = 1.0 / width" or "0 = off", the sign gives no default.
  pattern(String.raw`(?:^|[,;]|\b(?:colou?r|toggle)) ?= ?${VALUES}`),
];

function numberOf(text: string): number {
  const number = /^true$/i.test(text) ? 1 : parseFloat(text);
  return Number.isFinite(Math.fround(number)) ? number : 0;
}

const numberAt = (match: RegExpExecArray | null, group = 1): number | undefined =>
  match?.[group] === undefined ? undefined : numberOf(match[group]);

function firstMatch(patterns: readonly RegExp[], text: string): RegExpExecArray | null {
  return patterns.map((each) => each.exec(text)).find(Boolean) ?? null;
}

function channelsOf(hex: string): number[] {
  const pairs = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  return (pairs.match(/../g) ?? []).map((pair) => Number((parseInt(pair, 16) / 255).toFixed(4)));
}

function readComment(comment: string, isColourSized: boolean): UniformHint {
  const slider = SLIDER.exec(comment);
  if (slider) return { comment, min: numberAt(slider), default: [numberOf(slider[2])], max: numberAt(slider, 3) };

  // A default in brackets must not be read as a range.
  const named = firstMatch(DEFAULTS.slice(0, 2), comment);
  const rest = named ? comment.replace(named[0], ';') : comment;
  const range = firstMatch(RANGES, rest);
  const afterRange = range ? rest.slice(range.index + range[0].length).replace(/^ ?[)\]]/, '') : '';
  const given = named ?? DEFAULTS[2].exec(afterRange.replace(STEP, '').trim()) ?? DEFAULTS[2].exec(rest);
  const hex = isColourSized ? HEX_COLOUR.exec(comment) : null;
  const isColour = isColourSized && (hex !== null || /(?:\b|_)(?:colou?r|rgba?)\b/i.test(comment));
  const isToggle = /\b(?:toggle|checkbox|bool(?:ean)?)\b/i.test(comment);
  return {
    comment,
    default: hex ? channelsOf(hex[1]) : given?.[1].split(/[ ,]+/).map(numberOf),
    min: numberAt(MIN.exec(rest)) ?? numberAt(range),
    max: numberAt(MAX.exec(rest)) ?? numberAt(range, 2),
    step: numberAt(STEP.exec(rest)) ?? numberAt(range, 3),
    control: isColour ? 'colour' : isToggle ? 'toggle' : undefined,
  };
}

/** One number fills a vector, and a colour without alpha is opaque. */
function fitted(values: number[], size: number): number[] {
  return Array.from({ length: size }, (_unused, at) => values[values.length === 1 ? 0 : at] ?? Number(at === 3));
}

function hintFor(comments: readonly Token[], type: string, isArray: boolean): UniformHint {
  const words = comments.map(({ text }) => text.slice(0, LONGEST_COMMENT).replace(/^\/[/*]+|\*+\/$/g, ''));
  const size = Number(/vec(\d)$/.exec(type)?.[1] ?? 1);
  const hint = readComment(words.join('; ').replace(/−/g, '-').replace(/\s+/g, ' ').trim(), size >= 3);
  if (hint.default && !isArray && !type.startsWith('mat')) hint.default = fitted(hint.default, size);
  if (hint.min !== undefined && hint.max !== undefined && hint.min > hint.max)
    [hint.min, hint.max] = [hint.max, hint.min];
  if (hint.step !== undefined && hint.step <= 0) hint.step = undefined;
  return hint;
}

function hintsOfDeclaration(text: string, tokens: readonly Token[], first: number): [string, UniformHint][] {
  const breaksBefore = (index: number): number =>
    index === 0
      ? 1
      : text.slice(tokens[index - 1].start + tokens[index - 1].text.length, tokens[index].start).split(/\r\n?|\n/)
          .length - 1;
  const isComment = (index: number): boolean => tokens[index]?.kind === 'comment';

  const names: { name: string; isArray: boolean; comments: Token[] }[] = [];
  let type = '';
  let index = first + 1;
  for (let depth = 0, wantsName = true; index < tokens.length; index++) {
    const token = tokens[index];
    if ([';', '{', 'uniform'].includes(token.text)) break;
    if (token.kind === 'comment') names.at(-1)?.comments.push(token);
    else if (/^[([]$/.test(token.text)) depth++;
    else if (/^[)\]]$/.test(token.text)) depth--;
    else if (depth > 0 || /^(?:low|medium|high)p$/.test(token.text)) continue;
    else if (token.text === ',') wantsName = true;
    else if (type === '') type = token.text;
    else if (wantsName && token.kind === 'name') {
      names.push({
        name: token.text,
        isArray: [index - 1, index + 1].some((at) => /^[[\]]$/.test(tokens[at]?.text)),
        comments: [],
      });
      wantsName = false;
    }
  }
  const trailing = isComment(index + 1) && breaksBefore(index + 1) === 0 ? tokens[index + 1] : undefined;
  const standsAbove = isComment(first - 1) && breaksBefore(first - 1) > 0 && breaksBefore(first) <= 1;
  const shared = trailing ?? (standsAbove ? tokens[first - 1] : undefined);
  return names.flatMap(({ name, isArray, comments }): [string, UniformHint][] => {
    const own = comments.length === 0 && shared ? [shared] : comments;
    return own.length > 0 ? [[name, hintFor(own, type, isArray)]] : [];
  });
}

/** By uniform name, for those with a comment on their line or, failing that, alone on the line above. */
export function uniformHints(text: string): Map<string, UniformHint> {
  // Nothing after the last declaration matters, and in a long shader that is nearly everything.
  const end = text.lastIndexOf('uniform') + 4 * LONGEST_COMMENT;
  const tokens = tokenize(text.slice(0, end), { comments: true });
  return new Map(
    tokens.flatMap((token, index) => (token.text === 'uniform' ? hintsOfDeclaration(text, tokens, index) : [])),
  );
}
