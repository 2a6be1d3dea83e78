import { beforeEach, describe, expect, test } from 'vitest';
import { paint } from '../support/files';
import { floatsFromMesa, hasMesa, NO_MESA } from '../support/mesa';
import { simulated } from './support';

beforeEach(({ skip }) => skip(!hasMesa, NO_MESA));

/** Wraps code that leaves its answer in `result`. Whatever comes before ` @ ` goes outside `main`. */
function shaderFor(code: string, version: 100 | 300) {
  const [body, globals = ''] = code.split(' @ ').reverse();
  const output = version === 300 ? 'colour' : 'gl_FragColor';
  const text = `precision mediump float;
    uniform float big, one, tenth, time;
    uniform highp float exact;
    ${version === 300 ? 'out highp vec4 colour;' : ''}
    ${globals}
    void main() {
      highp float result;
      ${body}
      ${output} = vec4(result, 0., 0., 1.);
    }`;
  return version === 300 ? `#version 300 es\n${text.replace(/texture2D/g, 'texture').replace('varying', 'in')}` : text;
}

/** From 2048 up, 16-bit floats are 2 apart. */
const uniforms = { big: [2048], one: [1], tenth: [0.1], time: [600.3], exact: [2049] };

const TENTH = 1638 / 16384;
const textures = { picture: { image: paint(1, 1, () => [77, 0, 0, 255]) } };

const rules: [string, string, number][] = [
  ['a uniform', 'result = time;', 600.5],
  ['a varying', 'varying vec2 v_uv; @ result = v_uv.x + 2049.;', 2048],
  ['an intermediate', 'result = (big + one) - big;', 0],
  ['overflow', 'result = time * time;', Infinity],
  ['negative overflow', 'result = -time * time / 1000.;', -Infinity],
  ['a variable', 'float x = exact; result = x;', 2048],
  ['a lowp variable', 'lowp float x; x = exact; result = x;', 2048],
  ['a global', 'float x = 2049.; @ result = x;', 2048],
  ['a constant', 'const float x = 2049.; const float y = x * 1.; @ result = y * exact / exact;', 2048],
  ['a parameter', 'highp float pass(float x) { return x; } @ result = pass(exact);', 2048],
  ['a result', 'float pass(highp float x) { return x; } @ result = pass(exact);', 2048],
  ['an out parameter', 'void give(out float x) { x = exact; } @ give(result);', 2048],
  ['an out argument', 'void give(out highp float x) { x = exact; } @ float x; give(x); result = x;', 2048],
  ['an inout parameter', 'void keep(inout float x) { x = x; } @ result = exact; keep(result);', 2048],
  [
    'the right overload',
    'float f(int x) { return 0.; } highp float f(highp float x) { return x; } @ result = f(exact);',
    2049,
  ],
  ['a field', 'struct S { highp float a; float b; }; @ S s = S(exact, exact); result = s.a - s.b;', 1],
  ['an array', 'float a[2]; a[1] = exact; result = a[1];', 2048],
  ['a matrix', 'mat2 m = mat2(exact); result = m[1][1];', 2048],
  ['a matrix product', 'result = (mat2(big, 0., one, 0.) * vec2(one)).x - big;', 0],
  ['a constructor with a literal', 'highp vec2 v = vec2(one, 2049.); result = v.y;', 2048],
  ['a constructor with a highp part', 'highp vec3 v = vec3(exact, one, 2049.); result = v.z;', 2049],
  ['a swizzle', 'vec3 v = vec3(0.); v.zx = vec2(exact); result = v.z;', 2048],
  ['+=', 'float x = big; x += one; x += one; result = x;', 2048],
  ['*= on a vector', 'vec2 v = vec2(big); v *= time; result = v.y;', Infinity],
  ['+= into highp', 'result = exact; result += tenth * 10.;', 2050],
  ['++', 'float x = big; x++; ++x; result = x;', 2048],
  ['the value of x--', 'float x = one; result = x--; result += 10. * x;', 1],
  ['a built-in', 'result = sqrt(one + one);', 1448 / 1024],
  ['a built-in that overflows', 'result = dot(vec2(time), vec2(time));', Infinity],
  ['a built-in with a highp argument', 'result = max(one, exact);', 2049],
  ['a texture', 'uniform sampler2D picture; @ result = texture2D(picture, vec2(exact)).r;', 1237 / 4096],
  ['a literal beside mediump', 'result = one * .1;', TENTH],
  ['a literal beside highp', 'result = (exact - 2048.) * .1;', Math.fround(0.1)],
  ['a literal too big for mediump', 'result = one * 100000.;', Infinity],
  ['literals with no precision of their own', 'result = one * (one > 0. ? .1 : .2);', TENTH],
  ['a comparison', 'result = float(big == 2049.) + 2. * float(big == exact);', 1],
  ['mediump inside highp', 'result = exact + (big + one);', 4097],
  ['a mediump int', 'int n = int(exact); result = float(n);', 2048],
  ['a highp int', 'highp int n = int(exact); result = float(n);', 2049],
  [
    'a precision statement in a block',
    '{ precision highp float; float x = exact; result = x; } float y = exact; result -= y;',
    1,
  ],
  ['a shadowed name', 'highp float big = exact; result = big;', 2049],
  ['a macro', '#define SUM(a, b) ((a) + (b))\n @ result = SUM(big, one) - SUM(exact, 0.);', -1],
  [
    'a precision in a macro',
    '#ifdef GL_ES\n#define P lowp\n#else\n#define P\n#endif\n @ P float x = exact; result = x;',
    2048,
  ],
  [
    'guarded highp',
    '#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#endif\n @ float x = exact; result = x;',
    2049,
  ],
  ['a sum in a loop', 'float x = big; for (float i = 0.; i < 9.; i += 1.) x += one; result = x;', 2048],
  [
    'an index made of a loop index',
    'float a[2]; for (float i = 0.; i < 1.; i += .5) a[int(i * 2.)] = exact; result = a[1];',
    2048,
  ],
];

describe.for([100, 300] as const)('in GLSL ES %d', (version) => {
  test.for(rules)('%s', ([, code, expected]) => {
    const [result] = simulated({ fragment: shaderFor(code, version), uniforms, textures });
    expect(result).toBe(expected);
  });

  test('a highp sampler keeps its texels', () => {
    const code = 'uniform highp sampler2D picture; @ result = texture2D(picture, vec2(one)).r;';
    expect(simulated({ fragment: shaderFor(code, version), uniforms, textures })[0]).toBeCloseTo(77 / 255, 7);
  });

  // Mesa keeps a lone operation in 32 bits and reorders sums, so each of these is a chain that it leaves as written.
  test.for([
    'result = time * time / 1000.;',
    'result = fract(time * 10.);',
    'result = fract(time * tenth * 3.7);',
    'result = floor(time * 7.3) * tenth;',
    'result = exact + floor(time * 7.3);',
    'result = floor(exact * 7.3) * (tenth * 3.);',
    'float x = exact * 1.1; result = fract(x * tenth);',
    'vec2 v = vec2(time, big) * 1.7; v *= tenth; result = fract(v.x);',
    'result = sqrt(dot(vec2(time, one), vec2(time, one)));',
    'result = length(vec2(time * .5, one)) * .5;',
    'result = length(vec2(tenth * .0001)) * 1000.;',
    'result = distance(vec2(time), vec2(one)) * .5;',
    'result = normalize(vec2(time, one)).x * 1.5;',
    'result = mod(time * 3., 6.2832) * 2.;',
    'result = mod(vec2(time * 3., one), .37).x * 2.;',
    'result = max(time * 3.3, big * tenth) - 7.7;',
    'struct S { float a; }; uniform S s; @ result = fract(s.a * 10.);',
    'int n = int(exact); result = fract(float(n) * .37);',
    'result = fract(gl_FragCoord.x * 1234.7);',
  ])("agrees with Mesa's own 16 bits on %s", (code) => {
    const draw = { fragment: shaderFor(code, version), uniforms: { ...uniforms, 's.a': [4096.25] } };
    expect(simulated(draw)[0]).toBe(floatsFromMesa(draw)[0]);
  });
});

test.for([
  [
    'an index with a side effect',
    'float a[2] = float[](big, big); int i = 0; a[i++] += one; result = a[0] + float(i * 2);',
    2050,
  ],
  ['a uniform block', 'uniform Block { float unused; } block; @ result = big + one;', 2048],
  ['a non-square matrix', 'mat2x3 m = mat2x3(exact); result = (transpose(m) * vec3(1.)).y;', 2048],
  ['modf', 'float whole; highp float part = modf(exact, whole); result = whole + part;', 2048],
  [
    'a switch',
    'const float k = 1.5; switch (int(one)) { case int(k): result = big + one; break; default: result = 0.; }',
    2048,
  ],
  ['a loop counter that stalls', 'result = 0.; for (float i = 2040.; i < 2050. && result < 99.; i++) result++;', 99],
] as const)('GLSL ES 3.00: %s', ([, code, expected]) => {
  expect(simulated({ fragment: shaderFor(code, 300), uniforms })[0]).toBe(expected);
});

test.for([
  ["a global's initialiser that reads a uniform", 'float sum = big + one - big; @ result = sum;', 0],
  ['gl_FragCoord, which is mediump', 'result = gl_FragCoord.x + 2048.;', 2048],
  ['an overloaded built-in', 'float min(float a, float b, float c) { return a; } @ result = min(exact, 9999.);', 2049],
  ['gl_FragCoord beside highp', 'result = gl_FragCoord.x + exact;', 2049.5],
  ['arithmetic on gl_FragColor', 'gl_FragColor.r = exact; gl_FragColor.r -= big; result = gl_FragColor.r;', 0],
] as const)('GLSL ES 1.00: %s', ([, code, expected]) => {
  expect(simulated({ fragment: shaderFor(code, 100), uniforms })[0]).toBe(expected);
});

test("every value is rounded as the driver's own packHalf2x16 rounds it, ties and subnormals included", () => {
  const code = `highp uvec2 pixel = uvec2(gl_FragCoord.xy);
    highp uint bits = 0x32000000u + ((pixel.y * 512u + pixel.x) / 3u << 12) + (pixel.y * 512u + pixel.x) % 3u - 1u;
    highp float value = uintBitsToFloat(bits) * (pixel.x % 2u == 0u ? 1. : -1.);
    float stored = value;
    result = stored;`;
  const size = { width: 512, height: 540 };
  const ours = simulated({ ...size, fragment: shaderFor(code, 300) });
  const packed = shaderFor(code.replace('= value', '= unpackHalf2x16(packHalf2x16(vec2(value))).x'), 300);
  const drivers = floatsFromMesa({ ...size, fragment: packed.replace('mediump', 'highp') });
  expect(ours.filter((value, index) => value !== drivers[index])).toEqual([]);
  // Every 16-bit float from -infinity to infinity, with one zero.
  expect(new Set(ours).size).toBe(2 * 0x7c00 + 1);
});
