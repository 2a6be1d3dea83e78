import { expect, test } from 'vitest';
import { fragsheet } from '../support/cli';
import { paint, pixelAt, readPng, tempFolder } from '../support/files';
import { drawOnMesa, hasMesa, NO_MESA } from '../support/mesa';

async function render(fragment: string, size: string, ...options: string[]) {
  const folder = tempFolder({ 'a.frag': fragment });
  const { code, stderr } = await fragsheet(['render', 'a.frag', '-o', 'a.png', '--size', size, ...options], folder);
  expect(code, stderr).toBe(0);
  return readPng(`${folder}/a.png`);
}

const differing = (a: Uint8Array, b: Uint8Array) => a.filter((value, index) => Math.abs(value - b[index]) > 1).length;

const rings = (precision: string) => `precision ${precision} float;
uniform float time;
uniform vec2 resolution;
void main() {
  vec2 pixel = gl_FragCoord.xy;
  float radius = length(pixel * 3.0 - resolution);
  float wave = fract(radius * 0.03125 - time * 2.5);
  gl_FragColor = vec4(radius < 9999.0 ? wave : 0.5, fract(time * 10.0 + pixel.x * 0.015625), pixel.y / resolution.y, 1.0);
}`;

test("after ten minutes the picture is Mesa's, and not the desktop's", async ({ skip }) => {
  skip(!hasMesa, NO_MESA);
  const fragment = rings('mediump');
  const uniforms = { time: [600.3], resolution: [160, 96] };
  const driver = drawOnMesa({ fragment, width: 160, height: 96, uniforms });
  const phone = await render(fragment, '160x96', '--time', '600.3', '--phone');
  const desktop = await render(fragment, '160x96', '--time', '600.3');
  expect(differing(phone.data, driver.data)).toBe(0);
  expect(differing(desktop.data, driver.data)).toBeGreaterThan(160 * 96);
});

test('a highp shader is left exactly alone', async () => {
  const draw = (...options: string[]) => render(rings('highp'), '160x96', '--time', '600.3', ...options);
  expect(await draw('--phone')).toEqual(await draw());
});

test('mediump pixel coordinates run together on a wide screen', async () => {
  const stripes = `precision mediump float;
    void main() { vec2 p = gl_FragCoord.xy; gl_FragColor = vec4(vec3(mod(floor(p.x), 2.0)), 1.0); }`;
  const picture = await render(stripes, '2560x1', '--phone');
  const from = (left: number) => [0, 1, 2, 3].map((x) => pixelAt(picture, left + x, 0)[0]);
  expect([from(100), from(2400)]).toEqual([
    [0, 255, 0, 255],
    [0, 0, 0, 0],
  ]);
});

test('a sum of 200 terms stays within the depth that WebGL takes', async () => {
  const sum = `precision mediump float; uniform float time;
    void main() { gl_FragColor = vec4((2000.0${' + time'.repeat(200)} - 2000.0) / 255.0, 0.0, 0.0, 1.0); }`;
  expect(pixelAt(await render(sum, '1x1', '--time', '1', '--phone'), 0, 0)).toEqual([48, 0, 0, 255]);
});

test("a vertex shader's mediump is rounded too", async () => {
  const folder = tempFolder({
    'a.vert': `attribute vec4 a_position; uniform mat4 u_modelViewProjectionMatrix; uniform mediump float big; varying float v_odd;
      void main() { v_odd = big + 1.0 - big; gl_Position = u_modelViewProjectionMatrix * a_position; }`,
    'a.frag': 'precision highp float; varying float v_odd; void main() { gl_FragColor = vec4(v_odd, 1.0, 0.0, 1.0); }',
  });
  await fragsheet(['render', 'a.frag', '-o', 'a.png', '--size', '4x4', '--set', 'big=2048', '--phone'], folder);
  expect(pixelAt(readPng(`${folder}/a.png`), 1, 1)).toEqual([0, 255, 0, 255]);
});

test('an error keeps its file, line and words in the phone view', async () => {
  const folder = tempFolder({
    'lib.glsl': 'float twice(float x) {\n  x += 0.1;\n  return x * 2;\n}',
    'a.frag': 'precision mediump float;\n#include "lib.glsl"\nvoid main() { gl_FragColor = vec4(twice(0.3)); }',
  });
  const plain = await fragsheet(['render', 'a.frag', '-o', 'a.png'], folder);
  expect(plain).toMatchObject({ code: 1, stderr: expect.stringContaining('lib.glsl:3:') });
  expect(await fragsheet(['render', 'a.frag', '-o', 'a.png', '--phone'], folder)).toEqual(plain);
});

test('check warns for the target, in includes and about textures', async () => {
  const effect = { shader: 'a.frag', inputs: { tiles: { kind: 'image', image: 'tiles.png', wrap: 'repeat' } } };
  const folder = tempFolder({
    'lib.glsl': 'float wrap(float x) {\r\n  while (x > 1.0) x -= 1.0;\r\n  return x;\r\n}',
    'a.frag': `precision mediump float;\n#include "lib.glsl"\nuniform float time;\nuniform sampler2D tiles;
      void main() { gl_FragColor = texture2D(tiles, vec2(wrap(time))); }`,
    'tiles.png': paint(6, 4, () => [1, 2, 3, 255]),
    'a.fragsheet.json': JSON.stringify({ version: 1, effects: [effect] }),
  });
  const placesFor = async (...target: string[]) => {
    const { stdout } = await fragsheet(['check', 'a.fragsheet.json', ...target], folder);
    return stdout.match(/\w+\.\w+:\d+(?=:\d+: warning)/g)?.toSorted() ?? [];
  };
  expect(await placesFor('--target', 'gles2')).toEqual(['a.frag:3', 'a.frag:4', 'lib.glsl:2']);
  expect(await placesFor('--target', 'gles3')).toEqual(['a.frag:3']);
});
