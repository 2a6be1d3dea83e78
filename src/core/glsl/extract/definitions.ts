import type { Token } from './tokens';

/** A pair of braces, or the whole file. */
export interface Block {
  start: number;
  end: number;
  /** The innermost class, object or namespace. */
  owner: string;
  isTypeBody: boolean;
  /** The function that a `return` here answers for, or the variable that a Kotlin `buildString` fills. */
  produces?: string;
  /** The innermost `if`, loop or switch. */
  control?: Token;
}

/** A statement that gives a name a value, or adds to it. */
export interface Definition {
  name: string;
  /** `chain`: the expression starts with the name itself, as in `source.append(…)`. `bare`: with `append(…)` alone. */
  form: 'assign' | 'add' | 'chain' | 'bare';
  /** The index of the expression's first token. */
  at: number;
  block: Block;
  control?: Token;
  isFloat: boolean;
  /** Of a C macro. */
  parameters?: string[];
}

const TYPE_WORDS = new Set(['class', 'interface', 'object', 'enum', 'namespace', 'struct']);
const CONTROL_WORDS = new Set(['if', 'else', 'for', 'while', 'do', 'switch', 'when', 'repeat', 'forEach']);
const FLOAT_TYPES = new Set(['float', 'double', 'GLfloat']);
const APPEND = /^append(Line|ln)?$/;

/** Steps back over one bracketed group that ends at `index`. */
function before(tokens: readonly Token[], index: number): number {
  const { partner } = tokens[index] ?? {};
  return partner !== undefined && partner < index ? partner - 1 : index;
}

/** The `if (…)`, `else` or loop head that ends just before `index`. */
function controlBefore(tokens: readonly Token[], index: number): Token | undefined {
  const word = tokens[before(tokens, index - 1)];
  return word && CONTROL_WORDS.has(word.text) ? word : undefined;
}

/** The name that `=` at `index` assigns, past `[]`, `: Type`, `get()` and a function's parameters. */
function assignedName(tokens: readonly Token[], index: number): number {
  let at = index - 1;
  if (tokens[at]?.text === ')' && tokens[before(tokens, at)]?.text === 'get') at = before(tokens, at) - 1;
  if (tokens[at]?.text === '?') at--;
  if (tokens[at - 1]?.text === ':' && /^[A-Z]/.test(tokens[at].text)) at -= 2;
  return before(tokens, at);
}

function openBlock(tokens: readonly Token[], start: number, outer: Block): Block {
  const block = { ...outer, start, end: tokens[start].partner!, isTypeBody: false };
  const control = controlBefore(tokens, start);
  if (control) return { ...block, control };
  if (tokens[start - 1]?.text === 'buildString') {
    return { ...block, produces: tokens[assignedName(tokens, start - 2)]?.text };
  }
  let callee: string | undefined;
  for (let at = start - 1; at >= Math.max(0, start - 200) && !/^[;{}=]$/.test(tokens[at].text); at--) {
    if (tokens[at].text === ')') {
      at = before(tokens, at);
      callee ??= tokens[at]?.text;
    } else if (tokens[at].text === 'fun') break;
    else if (TYPE_WORDS.has(tokens[at].text)) {
      const name = tokens[at + 1];
      return { ...block, isTypeBody: true, owner: name.kind === 'name' ? name.text : outer.owner };
    }
  }
  return { ...block, produces: callee ?? outer.produces };
}

function macroAt(tokens: readonly Token[], index: number): Pick<Definition, 'name' | 'at' | 'parameters'> {
  const [name, next] = [tokens[index + 1], tokens[index + 2]];
  if (next?.text !== '(' || next.offset !== name.offset + name.text.length) return { name: name.text, at: index + 2 };
  const inside = tokens.slice(index + 3, next.partner);
  const parameters = inside.filter((token) => token.kind === 'name').map((token) => token.text);
  return { name: name.text, at: next.partner! + 1, parameters: parameters.length > 0 ? parameters : ['__VA_ARGS__'] };
}

function definitionAt(tokens: readonly Token[], index: number, block: Block): Definition | undefined {
  const [token, next] = [tokens[index], tokens[index + 1]];
  const startsHere = !/^(\.|<<|::)$/.test(tokens[index - 1]?.text ?? '') || tokens[index - 2]?.text === 'this';
  const define = (name: string, form: Definition['form'], at: number, start = index): Definition => ({
    name,
    form,
    at,
    block,
    control: controlBefore(tokens, start) ?? block.control,
    isFloat: FLOAT_TYPES.has(tokens[start - 1]?.text),
  });
  if (token.text === '#define') return { ...define('', 'assign', 0), ...macroAt(tokens, index) };
  if (token.text === 'return' && block.produces) return define(block.produces, 'assign', index + 1);
  if (token.text === '=' || token.text === '+=') {
    const name = assignedName(tokens, index);
    if (tokens[name]?.kind !== 'name') return undefined;
    return define(tokens[name].text, token.text === '=' ? 'assign' : 'add', index + 1, name);
  }
  if (token.kind !== 'name' || !startsHere) return undefined;
  if (next.text === '<<') return define(token.text, 'add', index + 2);
  if (next.text === '.' && APPEND.test(tokens[index + 2].text)) return define(token.text, 'chain', index);
  if (APPEND.test(token.text) && next.text === '(' && block.produces) return define(block.produces, 'bare', index);
  // C++: `std::string source("…")`.
  const isConstructed = tokens[index - 1]?.text === 'string' && next.text === '(';
  return isConstructed ? define(token.text, 'assign', index + 1) : undefined;
}

/** Every definition in source order, and the block around each token. */
export function findDefinitions(tokens: readonly Token[]): { definitions: Definition[]; blockAt: Block[] } {
  const definitions: Definition[] = [];
  const blockAt: Block[] = [];
  const open: Block[] = [{ start: 0, end: tokens.length, owner: '', isTypeBody: true }];
  for (let index = 0; index < tokens.length - 1; index++) {
    const block = open[open.length - 1];
    blockAt.push(block);
    if (tokens[index].text === '{') open.push(openBlock(tokens, index, block));
    else if (index === block.end) open.pop();
    const definition = definitionAt(tokens, index, block);
    if (definition) definitions.push(definition);
  }
  return { definitions, blockAt };
}
