import { builtinsNamed } from '../builtins/builtins';
import type { Version } from '../builtins/entry';
import { builtinTypes } from '../builtins/types';
import type { Declared, Overload, Precision, Program, Type } from './program';
import { sameType } from './types';

interface Scope {
  names: Map<string, Declared[]>;
  /** By `float`, `int` or a sampler type. */
  precisions: Map<string, Precision>;
}

/** The names and default precisions that the parser can see from where it is. */
export class Scopes {
  private readonly stack: Scope[] = [];
  private readonly program: Program;
  private readonly builtinVersion: Version;

  constructor(program: Program, builtinVersion: Version) {
    this.program = program;
    this.builtinVersion = builtinVersion;
    this.open();
    const inVertex = program.stage === 'vertex';
    if (inVertex) this.setPrecision('float', 'highp');
    this.setPrecision('int', inVertex ? 'highp' : 'mediump');
    for (const sampler of ['sampler2D', 'samplerCube']) this.setPrecision(sampler, 'lowp');
  }

  /** The outermost scope holds what the dialect provides, and the next one the shader's globals. */
  get isGlobal(): boolean {
    return this.stack.length === 2;
  }

  open(): void {
    this.stack.push({ names: new Map(), precisions: new Map() });
  }

  close(last: number): void {
    for (const list of this.stack.pop()?.names.values() ?? [])
      for (const declared of list) this.program.declarations.set(declared, last);
  }

  declare(declared: Declared): void {
    const { names } = this.stack[this.stack.length - 1];
    const earlier = names.get(declared.name);
    if (earlier) earlier.push(declared);
    else names.set(declared.name, [declared]);
  }

  find(name: string): Declared | undefined {
    return (this.declaredAs(name) ?? builtinsNamed(name, this.builtinVersion)).at(-1);
  }

  findOverload(name: string, argumentTypes: (Type | undefined)[]): Overload | undefined {
    const fits = (declared: Declared): declared is Overload =>
      declared.kind === 'function' &&
      declared.parameters.length === argumentTypes.length &&
      argumentTypes.every((type, index) => type && sameType(type, declared.parameters[index].type));
    return this.declaredAs(name)?.findLast(fits) ?? builtinsNamed(name, this.builtinVersion).find(fits);
  }

  /** A shader may use the name of a newer version's type for something of its own. */
  findType(name: string): Type | undefined {
    const declared = this.declaredAs(name)?.at(-1);
    if (declared) return declared.kind === 'struct' ? declared.type : undefined;
    return builtinTypes.has(name) ? { name: name.replace(/^(mat(\d))x\2$/, '$1') } : undefined;
  }

  setPrecision(typeName: string, precision: Precision): void {
    this.stack[this.stack.length - 1].precisions.set(typeName, precision);
  }

  defaultPrecision({ name }: Type): Precision | undefined {
    const scalar = builtinTypes.get(name)?.scalar;
    const key = scalar === 'uint' ? 'int' : (scalar ?? name);
    return this.stack.findLast(({ precisions }) => precisions.has(key))?.precisions.get(key);
  }

  private declaredAs(name: string): Declared[] | undefined {
    return this.stack.findLast(({ names }) => names.has(name))?.names.get(name);
  }
}
