import { describe, expect, test } from 'vitest';
import { pixelAt, repository } from '../support/files';
import { sharedRenderer, sized } from '../support/renderer';

const { render, errors } = sharedRenderer();

/** Each shader computes 0.2 in its own way. */
async function expectFifth(files: Record<string, string>) {
  expect(pixelAt(await render(files, { ...sized(4, 4), time: 2 }), 1, 1)[0]).toBe(51);
}

describe('GLSL ES 1.00 as drivers take it', () => {
  test.each([
    [
      'derivatives',
      '#extension GL_OES_standard_derivatives : enable',
      'r = dFdx(gl_FragCoord.x) * fwidth(gl_FragCoord.y) * 0.2;',
    ],
    [
      'explicit LOD',
      '#extension GL_EXT_shader_texture_lod : require\nuniform sampler2D t;',
      'r = texture2DLodEXT(t, vec2(0.5), 2.0).a * 0.2;',
    ],
    ['while and do', '', 'int i = 0; while (i < 1) i++; do { i++; } while (i < 2); r = float(i) / 10.0;'],
    [
      'conditions with commas and declarations',
      '',
      'for (int i = 0; r += 0.05, i < 1; i++); while (bool more = r < 0.15) r += 0.1;',
    ],
    ['a counted loop', 'uniform float time;', 'for (int i = -2; i < int(time); i++) r += 0.05;'],
    ['a counted loop that is skipped', '', 'int n = -3; r = 0.2; for (int i = 0; i < n; ++i) r = 1.0;'],
    [
      'a counted loop with break and continue',
      '',
      'int n = 2000000000; for (int i = 0; i < n; i++) { if (i == 1) continue; if (i == 3) break; r += 0.1; }',
    ],
    [
      'counted loops within each other and an else',
      '',
      'int n = 2; if (n > 1) for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) r += 0.05; else r = 1.0;',
    ],
    ['a bound that the body moves', '', 'int n = 1; for (int i = 0; i < n; i++) { n = 4; r += 0.05; }'],
    [
      'a bound that a call moves',
      'int n = 1; void grow() { n = 4; }',
      'for (int i = 0; i < n; i++) { grow(); r += 0.05; }',
    ],
    [
      'a counted loop past the first budget',
      '',
      'int n = 300000, sum = 0; for (int i = 0; i < n; i++) sum += 1; r = float(sum) / 1500000.0;',
    ],
    ['a uniform loop bound', 'uniform float time;', 'for (float i = 0.0; i < time; i++) r += 0.1;'],
    [
      'its own cross beside the built-in',
      'float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }',
      'const vec3 z = cross(vec3(1, 0, 0), vec3(0, 1, 0)); r = cross(vec2(0.2, 0), cross(z, vec3(1, 0, 0)).xy);',
    ],
    [
      'its own round, inverse and tanh',
      'float round(float x) { return x; } float tanh(float x); float inverse(float x) { return 1.0 / x; } float tanh(float x) { return x; }',
      'r = round(tanh(inverse(5.0)));',
    ],
    [
      'its own texture',
      'uniform sampler2D t; vec4 texture(sampler2D s, vec2 p) { return texture2D(s, p) * 0.2; }',
      'r = texture(t, vec2(0.5)).a;',
    ],
    ['a sampler named texture', 'uniform sampler2D texture;', 'r = texture2D(texture, vec2(0.5)).a * 0.2;'],
    [
      'globals that are not constant',
      'uniform float time; float half_() { return 0.5; } float a = time * half_(), b = 0.1, c = a * b; vec2 d = gl_FragCoord.xy * 0.0 + c;',
      'r = d.x + b;',
    ],
    [
      'names that 3.00 reserves',
      'struct S { float flat; }; float filter(float sample) { return sample; }',
      'float smooth = 0.1, layout = 2.0; S case = S(smooth); r = filter(case.flat * layout);',
    ],
    ['a local that hides a parameter', 'float f(float x) { float y = x; float x = 2.0; return x * y; }', 'r = f(0.1);'],
    ['a stray semicolon and a desktop version', '#version 120\nfloat f() { return 0.2f; };', 'r = f();'],
    ['an array of varyings', 'const int N = 3; varying vec2 taps[N];', 'r = 0.2 + taps[0].x - taps[2].x;'],
    [
      'an Android camera texture',
      '#extension GL_OES_EGL_image_external : require\nuniform samplerExternalOES t;',
      'r = texture2D(t, vec2(0.5)).a * 0.2;',
    ],
    [
      'names that start like ours',
      'varying vec2 fs_uv; uniform float fs_stage; // = 0.2',
      'r = fs_stage * step(0.3, fs_uv.x);',
    ],
    [
      'uniform blocks',
      'layout(std140) uniform A { float time; vec2 b, c; }; uniform B { mat2 m; } named;',
      'r = time / 10.0 * named.m[1].y + c.x;',
    ],
    ['a default from a comment', 'uniform float amount; // 0..1 = 0.2', 'r = amount;'],
  ])('%s', (_name, head, body) =>
    expectFifth({ 'a.frag': `${head}\nvoid main() { float r = 0.0; ${body} gl_FragData[0] = vec4(r, 0, 0, 1); }` }),
  );
});

describe('what public Shadertoy shaders do', () => {
  const image = (body: string) => `void mainImage(out vec4 O, in vec2 U) { ${body} }`;
  test.each([
    ['the old names', image('O = vec4(iGlobalTime / 10.0 * texture2D(iChannel0, U).a);')],
    [
      'macros that would break a wrapper',
      `#define main oops\n#define color 1.\n#define vec4(x) vec4(x, x, x, 1)\n#define gl gl\n${image('O = vec4(.2);')}\n#define x y\n#define mainImage gone`,
    ],
    [
      'mainImage as a macro',
      '#define pixel .2\n#define mainImage( O, U ) \\\n vec2 R = U / U; \\\n for (int i; i++ < 1; ) O += R.x * pixel // 63 chars',
    ],
    [
      'a supersampling macro',
      `#define mainImage inner(out vec4 O, vec2 U); void mainImage(out vec4 O, vec2 U) { inner(O, U); O *= .5; } void inner\n${image('O = vec4(.4);')}`,
    ],
    [
      'golfed loops and an unset output',
      `#define L(n) for (int i; i++ < n; )\n#define W while\n${image('L(2) O += .05; for (float i; i < 2.; O += .05) i++; W (O.x < 0.) ;')}`,
    ],
    [
      'ZERO against unrolling',
      `#define ZERO min(iFrame, 0)\n${image('O = vec4(0); for (int i = ZERO; i < 2; i++) { if (i < 0) continue; switch (i) { case 0: case 1: O += .1; break; default: break; } }')}`,
    ],
    ['HW_PERFORMANCE', `#if HW_PERFORMANCE == 0\n#error slow\n#endif\n${image('O = vec4(.2);')}`],
    [
      'uniforms redefined and shadowed',
      `#define iTime (iTime * .1)\nfloat f(float iFrame) { return iFrame; }\n${image('vec3 iResolution = iResolution / iResolution; O = vec4(f(iTime)) * iResolution.x;')}`,
    ],
    [
      'integer hashes and arrays',
      `const uint K[] = uint[](0xFFFFFFFFu, 1u); float[2] pair() { return float[2](.1, .1); }\n${image('uvec2 h = uvec2(K[0] + K[1]) >> 1u; mat2x3 m = mat2x3(0); O = vec4(pair()[0] + pair()[1] + float(h.x) + m[0].x);')}`,
    ],
    [
      'variables named like new built-ins',
      `struct M { float round, texture; }; float trunc_ = .1; float f(uint, float);\nfloat f(uint a, float b) { return b; }\n${image('M m = M(round(1.2), 2.); float inverse = trunc_; O = vec4(f(1u, m.round * m.texture * inverse) * texture(iChannel0, U).a);')}`,
    ],
    [
      'a sampler handed to a function',
      `vec4 f(sampler2D s) { return texelFetch(s, textureSize(s, 0) / 2, 0); } vec4 g(sampler3D s) { return vec4(0); }\n${image('O = f(iChannel1).aaaa * .2;')}`,
    ],
    [
      'a cube and a volume with no word of their types',
      image(
        'O = vec4(.2) + 0. * texture(iChannel0, vec3(U, 1)) + 0. * texelFetch(iChannel1, ivec3(0), 0) + 0. * texture(iChannel2, U);',
      ),
    ],
    [
      'its own texture2D',
      `vec4 texture2D(sampler2D s, vec2 p) { return vec4(.2); }\n${image('O = texture2D(iChannel0, U);')}`,
    ],
    [
      'a sound function, and a comment that ends in a backslash',
      `vec2 mainSound(int s, float t) { return vec2(sin(t * iSampleRate)); }\n// art \\\nnot code\n${image('O = vec4(.2);')}`,
    ],
    [
      'a macro continued over lines, in dead and live branches',
      `#if 0\n don't # @ "\n#elif defined(GL_ES) && __VERSION__ >= 300\n#define V \\\n  .2 // fifth\n#endif\n${image('O = vec4(V);')}`,
    ],
    [
      'mainImage called before it is written',
      `void again(out vec4 O) { mainImage(O, vec2(0)); }\n${image('O = vec4(.2);')}`,
    ],
    ['an assertion', image('st_assert(U.x > 0.); O = vec4(.2);')],
  ])('%s', (_name, text) => expectFifth({ 'a.frag': text }));
});

describe('errors lie where the user wrote them', () => {
  test.each([
    ['Shadertoy', 'void mainImage(out vec4 O, vec2 U) {\n  O = vec4(nope);\n}', "2:12: 'nope': undeclared identifier"],
    [
      'cocos2d-x',
      'varying vec2 v_texCoord;\nvoid main() {\n  gl_FragColor = texture2D(CC_Texture0, 1);\n}',
      "3:18: 'texture2D': no matching overloaded function found",
    ],
    [
      'sprite built-ins',
      '\nvoid main() {\n  gl_FragColor = spriteTexture(v_spriteCoord) + nope;\n}',
      "3:49: 'nope': undeclared identifier",
    ],
    ['inside a guarded loop', 'void main() {\n  while (true)\n}', "3:1: '}': syntax error"],
    [
      'a BOM, CRLF, no-break spaces and comments before #version',
      '\ufeff// Привет 世界\r\n\r\n#version 300 es\r\nprecision\u00a0highp float; out vec4 c;\r\nvoid\u00a0main() { c = nope; }\r\n',
      "5:19: 'nope': undeclared identifier",
    ],
    [
      'the old output in 3.00',
      '#version 300 es\nvoid main() {\ngl_FragColor = vec4(1); }',
      "3:1: 'gl_FragColor': undeclared identifier",
    ],
    [
      'a brace left open',
      'void main() {\n  gl_FragColor = vec4(1);\n',
      "2:25: the code ends too soon: a '}' or ';' is missing",
    ],
    [
      'a semicolon left out at the end',
      'void main() {}\nfloat x = 1.0\n',
      "2:11: the code ends too soon: a '}' or ';' is missing",
    ],
    [
      'the wrong mainImage',
      '\nvoid mainImage(out vec3 O, vec2 U) {}',
      "2:6: 'mainImage': no matching overloaded function found",
    ],
    ['no entry point', 'float f() { return 1.0; }', '1:1: there is no main() or mainImage() to run'],
    [
      'a sampler that nothing fits',
      '\nuniform highp sampler2DArray layers; void main() { gl_FragColor = texture(layers, vec3(0)); }',
      "2:30: no input fits 'layers': it must be a sampler2D, a samplerCube or a sampler3D",
    ],
    ['a condition that is no bool', 'void main() {\nwhile (1) break; }', '2:8: boolean expression expected'],
    ['#error', '\n#error no good\nvoid main() {}', '2:2: no good'],
    [
      'a character from a word processor',
      'void main() {\n  float x = 1.0 – 2.0;\n}',
      "2:17: '–' (U+2013) is not part of GLSL",
    ],
  ])('%s', async (_name, text, error) => {
    expect((await errors({ 'a.frag': text }))[0]).toBe(`a.frag:${error}`);
  });

  test('in a nested include, and after one', async () => {
    const files = {
      'a.frag': '#include "lib/b.glsl"\nvoid main() { after; }',
      'lib/b.glsl': '\n#include "c.glsl"\n',
      'lib/c.glsl': '\r\n\r\nfloat f() { return inner; }',
    };
    expect(await errors(files)).toEqual([
      "lib/c.glsl:3:20: 'inner': undeclared identifier",
      "a.frag:2:15: 'after': undeclared identifier",
    ]);
  });

  test('in Java, on the line of the string', async () => {
    const java =
      'class A {\n  static final String F =\n    "precision mediump float;\\n" +\n    "void main() {" +\n    "  gl_FragColor = nope;" +\n    "}";\n}';
    expect((await errors({ 'A.java': java }))[0]).toMatch(/^A\.java:5:\d+: 'nope'/);
  });
});

describe('includes', () => {
  const main = 'void main() { gl_FragColor = vec4(f()); }';
  const f = 'float f() { return 0.2; }';
  test.each([
    ['twice, with no guard', { 'a.frag': `#include "f.glsl"\n#include <f.glsl>\n${main}`, 'f.glsl': f }],
    [
      'from node_modules above',
      { 'src/a.frag': `#include "lib/f.glsl"\n${main}`, 'package.json': '{}', 'node_modules/lib/f.glsl': f },
    ],
    [
      'in a guarded cycle',
      {
        'a.frag': `#include "f.glsl"\n${main}`,
        'f.glsl': `#ifndef F\n#define F\n#include "g.glsl"\n${f}\n#endif`,
        'g.glsl': '#include "f.glsl"',
      },
    ],
    [
      'first in a dead branch',
      {
        'a.frag': `#ifdef NO\n#include "f.glsl"\n#include "gone.glsl"\n#endif\n/*\n#include "gone.glsl"\n*/\n#include "f.glsl"\n${main}`,
        'f.glsl': f,
      },
    ],
    [
      'twice inside a body',
      {
        'a.frag': `float f() { float r = 0.0;\n#include "add.glsl"\n#include "add.glsl"\nreturn r; }\n${main}`,
        'add.glsl': 'r += 0.1;',
      },
    ],
  ])('%s', (_name, files) => expectFifth(files));

  test('a missing file, a cycle and a bomb are errors on their lines', async () => {
    expect(await errors({ 'a.frag': `\n#include "gone.glsl"\n${main}` })).toEqual([
      'a.frag:2:1: cannot find "gone.glsl" to include',
    ]);
    expect((await errors({ 'a.frag': '#include "b.glsl"', 'b.glsl': '\n#include "a.frag"' }))[0]).toMatch(
      /^b\.glsl:2:1: "a\.frag" includes itself/,
    );
    const levels = Array.from({ length: 40 }, (_, level) => [
      `${level}.glsl`,
      `{\n#include "${level + 1}.glsl"\n#include "${level + 1}.glsl"\n}`,
    ]);
    expect((await errors({ ...Object.fromEntries(levels), '40.glsl': ' '.repeat(999) }))[0]).toMatch(/over the limit/);
  });

  test("lygia's noise, colour and drawing functions compile and draw", async () => {
    const paths = [
      'generative/snoise',
      'generative/fbm',
      'generative/voronoi',
      'color/space',
      'color/blend',
      'space/ratio',
      'draw/circle',
      'draw/digits',
      'filter/gaussianBlur',
      'math',
      'sdf',
      'animation/easing',
    ];
    const includes = paths.map((path) => `#include "${repository}/node_modules/lygia/${path}.glsl"`).join('\n');
    await expectFifth({
      'a.frag': `precision highp float;\n${includes}\nvoid main() { gl_FragColor = vec4(hsv2rgb(vec3(0.0, 1.0, 0.2)) + 0.0 * fbm(gl_FragCoord.xy), 1.0); }`,
    });
  });
});
