import { describe, expect, test } from 'vitest';
import { detectDialect } from '../../src/core/glsl/dialects/detect';
import { dialects } from '../../src/core/glsl/dialects/index';
import { ACTIVITY } from '../import/activity';
import { paint, pixelAt, repository, tempFolder } from '../support/files';
import { differingPixels, sharedRenderer, sized } from '../support/renderer';

const { render, errors } = sharedRenderer();
const [WIDTH, HEIGHT] = [12, 8];
const picture = paint(WIDTH, HEIGHT, (x, y) => [x * 20, y * 30, (x * y * 7) % 256, 255]);

interface Case {
  sampler: string;
  /** Declarations, then expressions for the UV and for a vec2 that must come to (0.25, 0.75) at time 2.5. */
  head: string;
  uv: string;
  fed: string;
  v: 'up' | 'down';
  body?: (colour: string) => string;
}

const P = 'precision mediump float;';
const cases: Record<string, Case> = {
  andengine: {
    sampler: 'u_texture_0',
    head: `${P} uniform sampler2D u_texture_0; varying vec2 v_textureCoordinates; varying vec4 v_color; uniform float time, u_alpha; uniform vec2 resolution;`,
    uv: 'v_textureCoordinates',
    fed: 'vec2(time / 10.0 * u_alpha, resolution.x / 16.0 * v_color.r)',
    v: 'up',
  },
  sandbox: {
    sampler: 'tex',
    head: `${P} uniform sampler2D tex; uniform float time; uniform vec2 resolution, mouse, surfaceSize; varying vec2 surfacePosition;`,
    uv: '(surfacePosition / surfaceSize + 0.5)',
    fed: 'vec2(time / 5.0 * mouse.x, resolution.x / 16.0)',
    v: 'up',
  },
  glslviewer: {
    sampler: 'u_tex0',
    head: `${P} uniform sampler2D u_tex0; uniform float u_time, u_delta; uniform vec2 u_resolution, u_tex0Resolution; varying vec2 v_texcoord;`,
    uv: 'v_texcoord',
    fed: 'vec2(u_time * u_delta * 6.0, u_resolution.x / u_tex0Resolution.y / 2.0)',
    v: 'up',
  },
  shadertoy: {
    sampler: 'iChannel0',
    head: '',
    uv: '(p / iResolution.xy)',
    fed: 'vec2(iTime / iFrameRate * 6.0 * iResolution.z, iChannelResolution[0].x / 16.0 + float(iFrame) + iMouse.z)',
    v: 'up',
    body: (colour) => `void mainImage(out vec4 o, vec2 p) { o = ${colour}; o.a = 0.3; }`,
  },
  libgdx: {
    sampler: 'u_texture',
    head: `${P} uniform sampler2D u_texture; varying vec2 v_texCoords; varying vec4 v_color; uniform float u_time;`,
    uv: 'v_texCoords',
    fed: 'vec2(u_time / 10.0, v_color.g * 0.75)',
    v: 'down',
  },
  cocos: {
    sampler: 'CC_Texture0',
    head: 'varying vec2 v_texCoord; varying vec4 v_fragmentColor;',
    uv: 'v_texCoord',
    fed: 'vec2(CC_Time.x, (CC_Time.y + CC_Time.z) / CC_Time.w * v_fragmentColor.a)',
    v: 'down',
  },
  gamemaker: {
    sampler: 'gm_BaseTexture',
    head: 'varying vec2 v_vTexcoord; varying vec4 v_vColour;',
    uv: 'v_vTexcoord',
    fed: 'v_vColour.rg * vec2(0.25, 0.75)',
    v: 'down',
  },
  pixi7: {
    sampler: 'uSampler',
    head: 'varying vec2 vTextureCoord; uniform sampler2D uSampler; uniform vec4 inputSize, inputClamp, outputFrame;',
    uv: 'vTextureCoord',
    fed: 'vec2(inputSize.w * 2.0, outputFrame.z * inputClamp.y)',
    v: 'down',
  },
  pixi8: {
    sampler: 'uTexture',
    head: 'in vec2 vTextureCoord; out vec4 finalColor; uniform sampler2D uTexture; uniform vec4 uInputSize, uInputClamp, uOutputFrame;',
    uv: 'vTextureCoord',
    fed: 'vec2(uInputSize.w * 2.0, uOutputFrame.z * uInputClamp.y)',
    v: 'down',
    body: (colour) => `void main() { finalColor = ${colour.replace('texture2D', 'texture')}; }`,
  },
  phaser: {
    sampler: 'uMainSampler',
    head: `${P} uniform sampler2D uMainSampler; varying vec2 outTexCoord, fragCoord; varying vec4 outTint; uniform float time; uniform vec2 resolution;`,
    uv: 'outTexCoord',
    fed: 'vec2(time / 10.0 * outTint.a, 0.75 + length(fragCoord / resolution - outTexCoord))',
    v: 'up',
  },
};

test('every dialect has a pixel test', () => {
  expect(Object.keys(cases)).toEqual(dialects.map(({ name }) => name));
});

describe.each(Object.entries(cases))('%s', (name, { sampler, head, uv, fed, v, body }) => {
  const shader = (colour: string) => `${head}\n${body?.(colour) ?? `void main() { gl_FragColor = ${colour}; }`}`;
  const passThrough = shader(`texture2D(${sampler}, ${uv})`);

  test('is recognised, and shows an image and the scene upright', async () => {
    expect(detectDialect(passThrough).name).toBe(name);
    const bound = await render(
      { 'a.frag': passThrough, 'a.png': picture },
      { ...sized(WIDTH, HEIGHT), texture: { [sampler]: 'a.png' } },
    );
    expect(differingPixels(bound, picture, 1)).toBe(0);
    const project = {
      version: 1,
      stage: { width: WIDTH, height: HEIGHT },
      scene: { image: 'a.png' },
      effects: [{ shader: 'a.frag' }],
    };
    const scene = await render({
      'p.fragsheet.json': JSON.stringify(project),
      'a.frag': passThrough,
      'a.png': picture,
    });
    expect(differingPixels(scene, picture, 1)).toBe(0);
  });

  test(`has v ${v}, and its uniforms fed`, async () => {
    const files = { 'a.frag': shader(`vec4(${fed}, ${uv}.y, 1.0)`), 'a.png': picture };
    const drawn = await render(files, { ...sized(WIDTH, HEIGHT), time: 2.5, texture: { [sampler]: 'a.png' } });
    const vAt = (y: number) => (v === 'down' ? y + 0.5 : HEIGHT - y - 0.5) / HEIGHT;
    expect(
      differingPixels(
        drawn,
        paint(WIDTH, HEIGHT, (_x, y) => [64, 191, Math.round(vAt(y) * 255), 255]),
        1,
      ),
    ).toBe(0);
  });
});

test('premultiplied dialects read premultiplied texels, and the result is straight again', async () => {
  const files = (colour: string) => ({
    'a.frag': `${cases.pixi7.head} void main() { vec4 c = texture2D(uSampler, vTextureCoord); gl_FragColor = ${colour}; }`,
    'a.png': paint(1, 1, () => [200, 100, 0, 128]),
  });
  const options = { ...sized(1, 1), texture: { uSampler: 'a.png' } };
  expect(pixelAt(await render(files('vec4(c.rgb, 1.0)'), options), 0, 0)).toEqual([100, 50, 0, 255]);
  expect(
    differingPixels(
      await render(files('c'), options),
      paint(1, 1, () => [200, 100, 0, 128]),
      1,
    ),
  ).toBe(0);
});

test('a bare time and resolution mean GLSL Sandbox, and an override turns the picture', async () => {
  const text = `${P} uniform float time; uniform vec2 resolution; uniform sampler2D tex; void main() { gl_FragColor = texture2D(tex, gl_FragCoord.xy / resolution); }`;
  expect(detectDialect(text).name).toBe('sandbox');
  const turned = await render(
    { 'a.frag': text, 'a.png': picture },
    { ...sized(WIDTH, HEIGHT), dialect: 'libgdx', texture: { tex: 'a.png' } },
  );
  expect(
    differingPixels(
      turned,
      paint(WIDTH, HEIGHT, (x, y) => pixelAt(picture, x, HEIGHT - 1 - y)),
    ),
  ).toBe(0);
});

test.each([
  ['andengine', 'varying vec2 v_textureCoordinates; uniform sampler2D u_texture_0;', 'u_texture_0', 0],
  ['glslviewer', 'uniform sampler2D u_tex0;', 'u_tex0', 255],
])('%s samples past the edge as its engine does', async (_name, head, sampler, red) => {
  const files = {
    'a.frag': `${head} void main() { gl_FragColor = texture2D(${sampler}, vec2(1.25, 0.5)); }`,
    'a.png': paint(2, 1, (x) => [x ? 0 : 255, 0, 0, 255]),
  };
  expect(pixelAt(await render(files, { ...sized(1, 1), texture: { [sampler]: 'a.png' } }), 0, 0)[0]).toBe(red);
});

test.each([0, 1.7, 12.3])('the ripple at time %d is its formula', async (time) => {
  const [width, height] = [800, 480];
  const scene = paint(width, height, (x, y) => [x % 256, y % 256, (x >> 8) * 60 + (y >> 8) * 20, 255]);
  const centre = [
    (width / 2) * (1 + 0.5 * Math.sin(time / 2) + 0.3 * Math.cos(time)),
    (height / 2) * (1 + 0.4 * Math.sin(time / 5) + 0.3 * Math.cos(time)),
  ];
  const texel = (share: number, side: number) => Math.min(side - 1, Math.max(0, Math.floor(share * side)));
  const expected = paint(width, height, (x, row) => {
    const p = [x + 0.5, height - row - 0.5];
    const radius = Math.hypot(p[0] - centre[0], p[1] - centre[1]);
    const push = Math.sin(radius / 30 - 10 * time) / 25 / radius;
    const [u, v] = [p[0] / width + (p[0] - centre[0]) * push, p[1] / height + (p[1] - centre[1]) * push];
    return pixelAt(scene, texel(u, width), height - 1 - texel(v, height));
  });
  const texture = { u_texture_0: `${tempFolder({ 'scene.png': scene })}/scene.png` };
  const drawn = await render(`${repository}/shaders/ripple.frag`, { time, texture });
  // A GPU's sine is a little off, which moves a sample that falls on a texel's edge to the next one.
  expect(differingPixels(drawn, expected) / (width * height)).toBeLessThan(0.03);
  expect(differingPixels(drawn, expected, 1) / (width * height)).toBeLessThan(0.0005);
});

test('a whole Activity class runs, upright, with its own vertex shader', async () => {
  const drawn = (strength: number) =>
    render(
      { 'Wave.java': ACTIVITY, 'a.png': picture },
      { ...sized(WIDTH, HEIGHT), texture: { u_texture_0: 'a.png' }, set: { u_strength: [strength] } },
    );
  expect(differingPixels(await drawn(0), picture)).toBe(0);
  expect(differingPixels(await drawn(0.3), picture)).toBeGreaterThan(WIDTH);
});

describe('vertex shaders', () => {
  const fragment = (sampler: string) =>
    `varying vec2 uv; uniform sampler2D ${sampler}; void main() { gl_FragColor = texture2D(${sampler}, uv); }`;
  test.each([
    [
      'andengine',
      'u_texture_0',
      'uniform mat4 u_modelViewProjectionMatrix; attribute vec4 a_position; attribute vec2 a_textureCoordinates;',
      'uv = a_textureCoordinates; gl_Position = u_modelViewProjectionMatrix * a_position;',
    ],
    [
      'libgdx',
      'u_texture',
      'uniform mat4 u_projTrans; attribute vec4 a_position; attribute vec2 a_texCoord0;',
      'uv = a_texCoord0; gl_Position = u_projTrans * a_position;',
    ],
    [
      'cocos',
      'CC_Texture0',
      'attribute vec4 a_position; attribute vec2 a_texCoord;',
      'uv = a_texCoord; gl_Position = CC_PMatrix * a_position;',
    ],
    [
      'gamemaker',
      'gm_BaseTexture',
      'attribute vec3 in_Position; attribute vec2 in_TextureCoord;',
      'uv = in_TextureCoord; gl_Position = gm_Matrices[MATRIX_WORLD_VIEW_PROJECTION] * vec4(in_Position, 1.0);',
    ],
    [
      'Pixi 7',
      'uSampler',
      'attribute vec2 aVertexPosition; uniform mat3 projectionMatrix; uniform vec4 inputSize, outputFrame;',
      'uv = aVertexPosition * outputFrame.zw * inputSize.zw; gl_Position = vec4((projectionMatrix * vec3(aVertexPosition * outputFrame.zw + outputFrame.xy, 1.0)).xy, 0.0, 1.0);',
    ],
    [
      'Pixi 8',
      'uTexture',
      'in vec2 aPosition; uniform vec4 uOutputFrame, uOutputTexture;',
      'uv = aPosition; vec2 p = aPosition * uOutputFrame.zw / uOutputTexture.xy * 2.0 - 1.0; gl_Position = vec4(p.x, p.y * uOutputTexture.z, 0.0, 1.0);',
    ],
    [
      'an Android tutorial',
      'sTexture',
      'uniform mat4 uMVPMatrix, uSTMatrix; attribute vec4 vPosition, aTextureCoord;',
      'uv = (uSTMatrix * aTextureCoord).xy; gl_Position = uMVPMatrix * vPosition;',
    ],
  ])('%s: one that lies beside the fragment shader is found and fed', async (_name, sampler, head, body) => {
    const files = {
      'a.frag': fragment(sampler),
      'a.vert': `${head} varying vec2 uv; void main() { ${body} uv.x = 1.0 - uv.x; }`,
      'a.png': picture,
    };
    const drawn = await render(files, { ...sized(WIDTH, HEIGHT), texture: { [sampler]: 'a.png' } });
    expect(
      differingPixels(
        drawn,
        paint(WIDTH, HEIGHT, (x, y) => pixelAt(picture, WIDTH - 1 - x, y)),
        1,
      ),
    ).toBe(0);
  });

  test('errors name the right file, and a varying that it does not write is a link error', async () => {
    expect(
      await errors({ 'a.frag': fragment('tex'), 'a.vert': 'varying vec2 uv;\nvoid main() { uv = nope; }' }),
    ).toEqual(["a.vert:2:20: 'nope': undeclared identifier"]);
    const [error] = await errors({
      'a.frag': `\n${fragment('tex')}`,
      'a.vert': 'void main() { gl_Position = vec4(0.0); }',
    });
    expect(error).toMatch(/^a\.frag:2:14: .*uv/);
    expect(await errors({ 'a.vert': 'attribute vec4 p; void main() { gl_Position = p; }' })).toEqual([]);
  });
});
