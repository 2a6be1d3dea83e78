import { builtinTypes, matrixName, vectorName, type BuiltinType } from '../builtins/types';
import type { Precision, Type } from './program';

export function isPrecision(word: string): word is Precision {
  return word === 'lowp' || word === 'mediump' || word === 'highp';
}

/** What phones hold in 16 bits. */
export function isHalf(precision: Precision | undefined): boolean {
  return precision === 'mediump' || precision === 'lowp';
}

export function highest(precisions: (Precision | undefined)[]): Precision | undefined {
  return (['highp', 'mediump', 'lowp'] as const).find((precision) => precisions.includes(precision));
}

/** Reads `vec3` or `vec3[4]`. */
export function typeNamed(written: string): Type {
  const [name, size] = written.split('[');
  return size ? { name, array: true } : { name };
}

/** Absent for arrays and structs. */
export function shapeOf(type: Type | undefined): BuiltinType | undefined {
  return type && !type.array && !type.fields ? builtinTypes.get(type.name) : undefined;
}

/** A float, or a vector or matrix of them. */
export function isFloat(type: Type | undefined): type is Type {
  return shapeOf(type)?.scalar === 'float';
}

export function isSampler(type: Type | undefined): boolean {
  return type !== undefined && !type.fields && type.name.includes('sampler');
}

export function sameType(left: Type, right: Type): boolean {
  return left.name === right.name && Boolean(left.array) === Boolean(right.array);
}

export function elementType(type: Type | undefined): Type | undefined {
  if (type?.array) return { ...type, array: false };
  const shape = shapeOf(type);
  return shape?.scalar && { name: vectorName(shape.scalar, shape.columns > 1 ? shape.rows : 1) };
}

export function swizzleType(type: Type | undefined, letters: string): Type | undefined {
  const scalar = shapeOf(type)?.scalar;
  return scalar && /^[xyzwrgbastpq]{1,4}$/.test(letters) ? { name: vectorName(scalar, letters.length) } : undefined;
}

export function arithmeticType(operator: string, left: Type | undefined, right: Type | undefined): Type | undefined {
  const [first, second] = [shapeOf(left), shapeOf(right)];
  if (operator === '<<' || operator === '>>') return left;
  if (!first?.scalar || first.scalar !== second?.scalar) return undefined;
  if (first.rows === 1) return right;
  if (second.rows === 1 || operator !== '*' || first.columns + second.columns === 2) return left;
  if (first.columns === 1) return { name: vectorName('float', second.columns) };
  return { name: second.columns === 1 ? vectorName('float', first.rows) : matrixName(second.columns, first.rows) };
}
