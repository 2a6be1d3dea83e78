import type { Declared, Overload, Variable } from '../syntax/program';
import { isPrecision, typeNamed } from '../syntax/types';
import type { FunctionEntry, Version } from './entry';
import { mathFunctions } from './math-functions';
import { textureFunctions } from './texture-functions';
import { matrixName, vectorName, type Scalar } from './types';
import { builtinVariables } from './variables';

export const builtinFunctions: ReadonlyMap<string, FunctionEntry> = new Map(
  Object.entries({ ...mathFunctions, ...textureFunctions }),
);

const GENERIC_SCALARS: Record<string, Scalar> = { '': 'float', I: 'int', U: 'uint', B: 'bool' };
const SIZES = [2, 3, 4];

/** Every signature that a generic one stands for. */
function instances(name: string, generic: string): string[] {
  if (generic.includes('gsampler')) return ['', 'i', 'u'].map((prefix) => generic.replace(/\bg(?=vec|sam)/g, prefix));
  if (/\bmat\b/.test(generic)) {
    return SIZES.flatMap((columns) =>
      SIZES.map((rows) =>
        generic
          .replace(/^mat/, name === 'transpose' ? matrixName(rows, columns) : 'mat')
          .replace(/\bmat\b/g, matrixName(columns, rows))
          .replace('vec column, vec row', `vec${rows} column, vec${columns} row`),
      ),
    );
  }
  if (/vec\b/.test(generic)) return SIZES.map((size) => generic.replace(/vec\b/g, `vec${size}`));
  return (generic.includes('gen') ? [1, ...SIZES] : [1]).map((size) =>
    generic.replace(/gen([IUB]?)Type/g, (_, letter: string) => vectorName(GENERIC_SCALARS[letter], size)),
  );
}

/** A variable that the user did not declare, from words such as `uniform highp vec3[4]`. */
export function providedVariable(name: string, declared: string, doc?: string): Variable {
  const words = declared.split(' ');
  const storage = (['const', 'uniform'] as const).find((word) => words.includes(word)) ?? 'input';
  const direction = words.includes('out') ? 'out' : undefined;
  const type = typeNamed(words[words.length - 1]);
  return { kind: 'variable', name, type, precision: words.find(isPrecision), storage, direction, doc };
}

/** A function that the user did not declare, from a signature such as `vec4(highp vec2 coord)`. */
export function providedFunction(name: string, signature: string, doc?: string): Overload {
  const [result, list] = signature.split(/[()]/);
  const parameters = list.split(', ').map((parameter): Variable => {
    const split = parameter.lastIndexOf(' ');
    return { ...providedVariable(parameter.slice(split + 1), parameter.slice(0, split)), storage: 'parameter' };
  });
  const { type, precision } = providedVariable(name, result);
  return { kind: 'function', name, type, precision, parameters, doc };
}

function overloadsOf(name: string, entry: FunctionEntry): Overload[] {
  const expand = (signatures: string[], only: Version | undefined): Overload[] =>
    // With a float for its generic type, `min(genType, float)` is `min(genType, genType)` again.
    [...new Set(signatures.flatMap((generic) => instances(name, generic)))]
      .map((signature) => providedFunction(name, signature, entry.doc))
      .map((overload) => ({ ...overload, builtin: true, availability: { ...entry, only } }));
  return [...expand(entry.overloads, entry.only), ...expand(entry.es3Overloads ?? [], 300)];
}

const expanded = new Map<string, Overload[]>();

/** What a built-in name means, in whichever version or stage has it. */
export function builtinsNamed(name: string, version: Version): readonly Declared[] {
  const entry = builtinFunctions.get(name);
  if (entry && !expanded.has(name)) expanded.set(name, overloadsOf(name, entry));
  if (!Object.hasOwn(builtinVariables, name)) return expanded.get(name) ?? [];
  const variable = builtinVariables[name];
  const declared = (version === 100 && variable.declaredInEs2) || variable.declared;
  return [{ ...providedVariable(name, declared, variable.doc), availability: variable }];
}
