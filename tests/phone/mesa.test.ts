import { beforeEach, expect, test } from 'vitest';
import { paint } from '../support/files';
import { drawOnMesa, floatsFromMesa, hasMesa, NO_MESA } from '../support/mesa';

beforeEach(({ skip }) => skip(!hasMesa, NO_MESA));

test('draws a texture with its first row at v = 0', () => {
  const image = paint(2, 2, (x, y) => [x * 200, y * 100, 7, 255]);
  const fragment = `precision highp float; uniform sampler2D picture; varying vec2 v_uv;
    void main() { gl_FragColor = texture2D(picture, vec2(v_uv.x, 1. - v_uv.y)); }`;
  expect(drawOnMesa({ fragment, width: 2, height: 2, textures: { picture: { image } } })).toEqual(image);
});

test("throws the driver's log for a shader that it rejects", () => {
  expect(() => drawOnMesa({ fragment: 'void main() { gl_FragColor = missing; }' })).toThrow(/missing/);
});

// Mesa keeps a lone operation in 32 bits, so this takes two.
test.for([
  ['mediump', Infinity],
  ['highp', 360],
] as const)('a %s 600 * 600 / 1000 is %d', ([precision, result]) => {
  const fragment = `precision ${precision} float; uniform float time;
    void main() { gl_FragColor = vec4(time * time / 1000., 0., 0., 1.); }`;
  expect(floatsFromMesa({ fragment, uniforms: { time: [600] } })[0]).toBeCloseTo(result);
});
