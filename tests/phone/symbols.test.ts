import { describe, expect, test } from 'vitest';
import { completionsAt } from '../../src/core/glsl/symbols/completions';
import { coloursIn, colourText, numberAt } from '../../src/core/glsl/symbols/literals';
import { locate } from '../../src/core/glsl/symbols/locate';
import { definitionAt, hoverAt } from '../../src/core/glsl/symbols/lookup';
import { signaturesAt } from '../../src/core/glsl/symbols/signatures';

/** The `|` in one of the texts marks the cursor. */
function cursorIn(main: string, others: Record<string, string> = {}, roots = ['/a.frag']) {
  const texts: Record<string, string> = { '/a.frag': main, ...others };
  const [file, text] = Object.entries(texts).find(([, each]) => each.includes('|'))!;
  const lines = text.slice(0, text.indexOf('|')).split('\n');
  return locate(
    { file, line: lines.length, column: lines.at(-1)!.length + 1, roots },
    { readText: async (path) => texts[path].replace('|', ''), exists: async (path) => path in texts },
  );
}

const namesAt = async (...given: Parameters<typeof cursorIn>) =>
  completionsAt(await cursorIn(...given)).map(({ name }) => name);

describe('completion', () => {
  test('offers what is in scope, nearest first', async () => {
    const names = await namesAt(`float global; void other(float foreign) { float inner; }
      void main(float parameter) { { float closed; } for (int index = 0; index < 2; index++) { float near; | float later; } }
      float after;`);
    expect(names.slice(0, 6)).toEqual(['near', 'index', 'parameter', 'main', 'other', 'global']);
    expect(names).toEqual(
      expect.arrayContaining(['smoothstep', 'gl_FragColor', 'vec3', 'spriteTexture', 'v_spriteCoord']),
    );
    for (const hidden of ['foreign', 'inner', 'closed', 'later', 'after']) expect(names).not.toContain(hidden);
  });

  test.for([
    'void main() { float before = 1. +\n float mine = 2.;\n |\n }',
    'void main() { if (oops { } float mine; mi| }',
    'void main() { float mine; if (true) { mi|',
    'void main() { vec2 p; p.\n float mine; | }',
    '#include "half\nvoid main() { float mine; | }',
    '#if\n#endif\n#define F(a, b) a\nvoid main() { F(1); float mine; | }',
    '#ifdef BUFFER_0\nvoid main() { float mine; | }\n#else\nvoid main() {}\n#endif',
    '#define mine 3\n|',
  ])('still finds a name in %j', async (text) => {
    expect(await namesAt(text)).toContain('mine');
  });

  test('follows the dialect, the version and the stage', async () => {
    const shadertoy = await namesAt('void mainImage(out vec4 c, vec2 p) { | }');
    expect(shadertoy).toEqual(expect.arrayContaining(['iTime', 'iChannel0', 'texelFetch']));
    expect(shadertoy).not.toContain('gl_FragColor');
    const andEngine = await namesAt('varying vec2 v_textureCoordinates; void main() { | }');
    expect(andEngine).toEqual(expect.arrayContaining(['u_texture_0', 'texture2D']));
    expect(andEngine).not.toContain('texelFetch');
    expect(await namesAt('void main() { gl_Position = | }')).not.toContain('gl_FragCoord');
  });

  test.for([
    ['lights[1].|', ['shade', 'size']],
    ['float x = 2. * brightest().sh|', ['shade', 'size']],
    ['sin(brightest().size.|)', ['x', 'y', 'xy', 'r', 'g', 'rg', 's', 't', 'st']],
    ['float x = 1.|', []],
    ['// lights|', []],
    ['/* | */', []],
  ] as const)('at %s', async ([code, expected]) => {
    const types = 'struct Light { vec3 shade; vec2 size; }; uniform Light lights[2]; Light brightest();';
    expect(await namesAt(`${types} void main() { ${code}\n}`)).toEqual(expected);
  });

  test('a pass sees Common, and an include sees what came before it', async () => {
    const common = { '/common.glsl': 'float shared;' };
    expect(await namesAt('void main() { | }', common, ['/common.glsl', '/a.frag'])).toContain('shared');
    const include = { '/b.glsl': 'void helper() { | }' };
    expect(await namesAt('uniform float earlier;\n#include "b.glsl"', include)).toContain('earlier');
  });
});

describe('definition', () => {
  const library = {
    '/lib/a.glsl':
      '#include "b.glsl"\nfloat glow(float x);\nfloat glow(vec2 p) { return 1.; }\nfloat glow(float x) { return x; }',
    '/lib/b.glsl': '#define GAIN 2.\nstruct Ray { vec3 from; };\nfloat level;',
  };

  test.for([
    ['gl|ow(1.);', '/lib/a.glsl:4:7'],
    ['|glow(vec2(1.));', '/lib/a.glsl:3:7'],
    ['GAIN|;', '/lib/b.glsl:1:9'],
    ['R|ay r;', '/lib/b.glsl:2:8'],
    ['Ray r; r.fr|om;', '/lib/b.glsl:2:19'],
    ['lev|el;', '/lib/b.glsl:3:7'],
    ['float level; lev|el;', '/a.frag:3:7'],
    ['si|n(1.);', undefined],
  ] as const)('of %s', async ([code, expected]) => {
    const place = definitionAt(await cursorIn(`#include "lib/a.glsl"\nvoid main() {\n${code}\n}`, library));
    expect(place && `${place.file}:${place.line}:${place.column}`).toBe(expected);
  });
});

test('a hover gives the overload in use, or a declaration with its comment as plain text', async () => {
  const hover = async (text: string) => hoverAt(await cursorIn(`precision mediump float;\n${text}`));
  expect(await hover('void main() { m|ix(vec3(0.), vec3(1.), .5); }')).toMatchObject({
    code: 'vec3 mix(vec3 from, vec3 to, float amount)',
  });
  expect(await hover('uniform float gain; // <b>loud</b>\nvoid main() { ga|in; }')).toEqual({
    code: 'uniform mediump float gain',
    doc: String.raw`\<b\>loud\<\/b\>`,
  });
  expect(await hover('/* unrelated */ float a;\n/**\n * Two lines\n * of it\n */\nfloat |f();')).toMatchObject({
    doc: 'Two lines of it',
  });
  expect(await hover('void main() { constr|uctor; }')).toBeUndefined();
});

test.for([
  ['atan(1., |', 'genType atan(genType y, genType x)', 'genType x'],
  ['step(vec2(1., 2.), vec2(3., |', 'genType step(genType edge, genType x)', 'genType x'],
  ['shade(1., (2. + |', 'void shade(float a, out vec2 b)', 'out vec2 b'],
  ['LERP(1., |)', '#define LERP(a, t) (a * t)', 't'],
  ['spriteTexture(|', 'vec4 spriteTexture(vec2 coord)', 'vec2 coord'],
])('signature help at %s', async ([code, signature, parameter]) => {
  const help = signaturesAt(
    await cursorIn(`#define LERP(a, t) (a * t)\nvoid shade(float a, out vec2 b) {} void main() { ${code}`),
  )!;
  const { code: shown, parameters } = help.signatures[help.activeSignature];
  expect([shown, shown.slice(...parameters[help.activeParameter])]).toEqual([signature, parameter]);
});

test.for([
  ['x = 0.|5;', 7, 'x = 0.57;'],
  ['x = -.|125;', 250, 'x = 0.125;'],
  ['x = y-|.1;', -20, 'x = y- -0.10;'],
  ['x = 12|0.;', 3, 'x = 120.3;'],
  ['x = |3u;', -9, 'x = 0u;'],
  ['x = |1e-3;', 1, 'x = 1.01e-3;'],
  ['#define STEPS |8', 2, '#define STEPS 10'],
  ['x = vec|3(y); // 1.0', 1, undefined],
  ['#version 3|00 es', 1, undefined],
] as const)('dragging %s by %d steps', ([marked, steps, expected]) => {
  const line = marked.replace('|', '');
  const number = numberAt(line, marked.indexOf('|'));
  expect(number && line.slice(0, number.start) + number.stepped(steps) + line.slice(number.end)).toBe(expected);
});

test('colours are constructors with every channel from 0 to 1, and keep all 256 levels', () => {
  const text = 'vec3(1, .5, 0.) vec3(2., 0., 0.) vec3(x, 0., 0.) vec3(1.) /* vec3(0, 0, 0) */ vec4(0., 0., 1., .25)';
  expect(coloursIn(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    'vec3(1, .5, 0.)',
    'vec4(0., 0., 1., .25)',
  ]);
  for (let level = 0; level < 256; level++)
    expect(Math.round(coloursIn(colourText([level / 255, 0, 1]))[0].channels[0] * 255)).toBe(level);
});
