import { builtinFunctions } from '../builtins/builtins';
import type { Cursor } from './cursor';
import { declarationOf, describeMacro, docOf, genericSignatures, type Description } from './describe';

export interface Signature extends Description {
  /** Where each parameter starts and ends in `code`. */
  parameters: [number, number][];
}

export interface SignatureHelp {
  signatures: Signature[];
  activeSignature: number;
  activeParameter: number;
}

/** The innermost call whose bracket is still open at the cursor, and how many commas it has had. */
function openCall({ written }: Cursor, isKnown: (name: string) => boolean): [string, number] | undefined {
  const tokens = written.filter(({ kind }) => kind !== 'comment');
  let [depth, commas] = [0, 0];
  for (let index = tokens.length - 1; index > 0; index--) {
    const { text } = tokens[index];
    if (text === ';' || text === '{' || text === '}' || text === '\n') break;
    if (text === ',' && depth === 0) commas++;
    if (text === ')' || text === ']') depth++;
    if ((text === '(' || text === '[') && --depth < 0) {
      if (text === '(' && isKnown(tokens[index - 1].text)) return [tokens[index - 1].text, commas];
      [depth, commas] = [0, 0];
    }
  }
  return undefined;
}

function callsNamed(name: string, cursor: Cursor): Description[] {
  const macro = cursor.macros.findLast((each) => each.name.text === name);
  if (macro?.parameters) return [describeMacro(macro, cursor)];
  const meanings = cursor.meaningsOf(name);
  if (builtinFunctions.has(name) && meanings[0].at === undefined) {
    const doc = docOf(meanings[0], cursor);
    return genericSignatures(name, cursor.program.version).map((code) => ({ code, doc }));
  }
  const calls = meanings.flatMap((declared) => {
    if (declared.kind === 'variable') return [];
    const fields = declared.type.fields?.map((field) => declarationOf(field)).join(', ');
    const code = declared.kind === 'struct' ? `${name}(${fields})` : declarationOf(declared);
    return [{ code, doc: docOf(declared, cursor) }];
  });
  return [...new Map(calls.map((call) => [call.code, call])).values()];
}

function withParameters(call: Description): Signature {
  const open = call.code.indexOf('(') + 1;
  const list = call.code.slice(open, call.code.indexOf(')'));
  const parameters = [...list.matchAll(/[^, ][^,]*/g)];
  return { ...call, parameters: parameters.map((match) => [open + match.index, open + match.index + match[0].length]) };
}

export function signaturesAt(cursor: Cursor): SignatureHelp | undefined {
  const call = cursor.inComment ? undefined : openCall(cursor, (name) => callsNamed(name, cursor).length > 0);
  if (!call) return undefined;
  const [name, activeParameter] = call;
  const signatures = callsNamed(name, cursor).map(withParameters);
  const fitting = signatures.findIndex(({ parameters }) => parameters.length > activeParameter);
  return { signatures, activeSignature: Math.max(fitting, 0), activeParameter };
}
