import type { FunctionEntry } from './entry';

/** A function whose result and parameters are all the same float scalar or vector type. */
function perComponent(parameters: string, doc: string, more: Partial<FunctionEntry> = {}): FunctionEntry {
  const list = parameters.split(', ').map((name) => `genType ${name}`);
  return { doc, ...more, overloads: [`genType(${list.join(', ')})`, ...(more.overloads ?? [])] };
}

function es3(doc: string, ...overloads: string[]): FunctionEntry {
  return { doc, overloads, only: 300 };
}

function extreme(doc: string): FunctionEntry {
  return perComponent('x, y', doc, {
    overloads: ['genType(genType x, float y)'],
    es3Overloads: [
      'genIType(genIType x, genIType y)',
      'genIType(genIType x, int y)',
      'genUType(genUType x, genUType y)',
      'genUType(genUType x, uint y)',
    ],
  });
}

function comparison(relation: string, ...more: string[]): FunctionEntry {
  return {
    doc: `True in each component where \`x\` ${relation} \`y\`.`,
    overloads: ['bvec(vec x, vec y)', 'bvec(ivec x, ivec y)', ...more],
    es3Overloads: ['bvec(uvec x, uvec y)'],
  };
}

const ES3 = { only: 300 } as const;
const INTEGERS_TOO = { es3Overloads: ['genIType(genIType x)'] };
const DERIVATIVE = { stage: 'fragment', extension: 'GL_OES_standard_derivatives' } as const;

export const mathFunctions: Record<string, FunctionEntry> = {
  radians: perComponent('degrees', 'Turns degrees into radians: 180 becomes π.'),
  degrees: perComponent('radians', 'Turns radians into degrees: π becomes 180.'),
  sin: perComponent('angle', 'The sine of an angle in radians: a wave between -1 and 1 that starts at 0.'),
  cos: perComponent('angle', 'The cosine of an angle in radians: a wave between -1 and 1 that starts at 1.'),
  tan: perComponent('angle', 'The tangent of an angle in radians. It grows without bound near ±π/2.'),
  asin: perComponent('x', 'The angle, from -π/2 to π/2, that has this sine. Keep `x` within -1..1.'),
  acos: perComponent('x', 'The angle, from 0 to π, that has this cosine. Keep `x` within -1..1.'),
  atan: perComponent('y, x', 'The direction of the point (x, y), from -π to π; or, given a slope, its angle.', {
    overloads: ['genType(genType slope)'],
  }),
  sinh: perComponent('x', 'The hyperbolic sine.', ES3),
  cosh: perComponent('x', 'The hyperbolic cosine.', ES3),
  tanh: perComponent('x', 'The hyperbolic tangent: squeezes any number smoothly into -1..1.', ES3),
  asinh: perComponent('x', 'Undoes `sinh`.', ES3),
  acosh: perComponent('x', 'Undoes `cosh`. Keep `x` at 1 or more.', ES3),
  atanh: perComponent('x', 'Undoes `tanh`. Keep `x` strictly between -1 and 1.', ES3),
  pow: perComponent('x, y', '`x` to the power `y`. GPUs disagree about a negative `x`, so square with `x * x`.'),
  exp: perComponent('x', 'e to the power `x`. `exp(-x)` is a natural fade from 1 towards 0.'),
  log: perComponent('x', 'The logarithm to base e. Keep `x` above 0.'),
  exp2: perComponent('x', '2 to the power `x`.'),
  log2: perComponent('x', 'The logarithm to base 2. Keep `x` above 0.'),
  sqrt: perComponent('x', 'The square root. A negative `x` usually gives NaN.'),
  inversesqrt: perComponent('x', '`1.0 / sqrt(x)` in one step. Keep `x` above 0.'),
  abs: perComponent('x', '`x` without its sign. On a coordinate, it mirrors the picture about 0.', INTEGERS_TOO),
  sign: perComponent('x', '-1 for a negative `x`, 1 for a positive one, and 0 for 0.', INTEGERS_TOO),
  floor: perComponent('x', 'Rounds down to a whole number: -1.5 becomes -2.'),
  ceil: perComponent('x', 'Rounds up to a whole number: -1.5 becomes -1.'),
  trunc: perComponent('x', 'Drops the fraction: -1.5 becomes -1.', ES3),
  round: perComponent('x', 'The closest whole number. GPUs disagree about exact halves.', ES3),
  roundEven: perComponent('x', 'The closest whole number; an exact half goes to the even one.', ES3),
  fract: perComponent('x', '`x - floor(x)`: a ramp from 0 to 1 that starts again at each whole number.'),
  mod: perComponent('x, y', 'Wraps `x` into 0..`y`, negative values included.', {
    overloads: ['genType(genType x, float y)'],
  }),
  modf: es3(
    'Splits `x`: returns its fraction and stores the rest in `whole`.',
    'genType(genType x, out genType whole)',
  ),
  min: extreme('The smaller of the two, in each component.'),
  max: extreme('The larger of the two, in each component.'),
  clamp: perComponent('x, low, high', 'Holds `x` between `low` and `high`.', {
    overloads: ['genType(genType x, float low, float high)'],
    es3Overloads: [
      'genIType(genIType x, genIType low, genIType high)',
      'genIType(genIType x, int low, int high)',
      'genUType(genUType x, genUType low, genUType high)',
      'genUType(genUType x, uint low, uint high)',
    ],
  }),
  mix: perComponent('from, to, amount', 'Blends two values: `from` when `amount` is 0, `to` when it is 1.', {
    overloads: ['genType(genType from, genType to, float amount)'],
    es3Overloads: ['genType(genType from, genType to, genBType pick)'],
  }),
  step: perComponent('edge, x', 'A hard edge: 0 while `x` is below `edge`, then 1.', {
    overloads: ['genType(float edge, genType x)'],
  }),
  smoothstep: perComponent('start, end, x', 'A soft edge: eases from 0 to 1 as `x` goes from `start` up to `end`.', {
    overloads: ['genType(float start, float end, genType x)'],
  }),
  isnan: es3('True in each component that is not a number.', 'genBType(genType x)'),
  isinf: es3('True in each component that is infinite.', 'genBType(genType x)'),
  floatBitsToInt: es3("A float's 32 bits, read as an int.", 'highp genIType(highp genType value)'),
  floatBitsToUint: es3("A float's 32 bits, read as a uint.", 'highp genUType(highp genType value)'),
  intBitsToFloat: es3("An int's 32 bits, read as a float.", 'highp genType(highp genIType bits)'),
  uintBitsToFloat: es3("A uint's 32 bits, read as a float.", 'highp genType(highp genUType bits)'),
  packSnorm2x16: es3('Stores two values of -1..1 in one uint, 16 bits each.', 'highp uint(vec2 pair)'),
  packUnorm2x16: es3('Stores two values of 0..1 in one uint, 16 bits each.', 'highp uint(vec2 pair)'),
  packHalf2x16: es3('Stores two 16-bit floats in one uint.', 'highp uint(mediump vec2 pair)'),
  unpackSnorm2x16: es3('Undoes `packSnorm2x16`.', 'highp vec2(highp uint bits)'),
  unpackUnorm2x16: es3('Undoes `packUnorm2x16`.', 'highp vec2(highp uint bits)'),
  unpackHalf2x16: es3('Undoes `packHalf2x16`.', 'mediump vec2(highp uint bits)'),
  length: { doc: 'How long a vector is: its distance from the origin.', overloads: ['float(genType x)'] },
  distance: { doc: 'How far apart two points are.', overloads: ['float(genType from, genType to)'] },
  dot: {
    doc: 'Multiplies matching components and adds them up. For unit vectors, the cosine of the angle between them.',
    overloads: ['float(genType x, genType y)'],
  },
  cross: { doc: 'A vector at right angles to both.', overloads: ['vec3(vec3 x, vec3 y)'] },
  normalize: perComponent('x', 'The same direction, with length 1. A zero vector usually gives NaN.'),
  faceforward: perComponent('normal, ray, reference', '`normal` if `ray` points against `reference`, else `-normal`.'),
  reflect: perComponent('ray, normal', 'Where `ray` goes after bouncing off a surface. `normal` must have length 1.'),
  refract: {
    doc: 'Where `ray` goes on entering a surface, given the ratio of refractive indices; zero if it cannot enter.',
    overloads: ['genType(genType ray, genType normal, float ratio)'],
  },
  matrixCompMult: { doc: 'Multiplies matching cells, unlike `*`.', overloads: ['mat(mat x, mat y)'] },
  outerProduct: es3('The matrix of a column times a row.', 'mat(vec column, vec row)'),
  transpose: es3('Swaps rows and columns. For a rotation, that gives the opposite rotation.', 'mat(mat matrix)'),
  determinant: es3('By how much a matrix scales area or volume; negative if it mirrors.', 'float(mat matrix)'),
  inverse: es3('The matrix that undoes this one.', 'mat(mat matrix)'),
  lessThan: comparison('is below'),
  lessThanEqual: comparison('is at most'),
  greaterThan: comparison('is above'),
  greaterThanEqual: comparison('is at least'),
  equal: comparison('equals', 'bvec(bvec x, bvec y)'),
  notEqual: comparison('differs from', 'bvec(bvec x, bvec y)'),
  any: { doc: 'True if at least one component is.', overloads: ['bool(bvec x)'] },
  all: { doc: 'True if every component is.', overloads: ['bool(bvec x)'] },
  not: { doc: 'Flips each component.', overloads: ['bvec(bvec x)'] },
  dFdx: perComponent('value', 'How much `value` changes from this pixel to the next one along x.', DERIVATIVE),
  dFdy: perComponent('value', 'How much `value` changes from this pixel to the next one along y.', DERIVATIVE),
  fwidth: perComponent('value', 'Roughly how much `value` changes per pixel: the width for a crisp edge.', DERIVATIVE),
};
