const SITE_IDS: Record<number, string> = { 257: '4dXGR8', 259: '4sXGR8' };

/** One shader in the form of Shadertoy's API or of its site's export. After N frames its red is N / 10. */
export function shadertoyJson(form: 'api' | 'site') {
  const idOf = (id: number) => (form === 'api' ? id : (SITE_IDS[id] ?? `id${id}`));
  const input = (channel: number, type: string, id: number, file: string, sampler = {}) => ({
    channel,
    id: idOf(id),
    ...(form === 'api' ? { ctype: type, src: file } : { type, filepath: file }),
    sampler: { filter: 'linear', wrap: 'clamp', vflip: 'true', srgb: 'false', internal: 'byte', ...sampler },
  });
  const pass = (type: string, name: string, id: number, code: string, inputs: object[] = []) => {
    return { type, name, code, inputs, outputs: [{ id: idOf(id), channel: 0 }] };
  };
  const main = (colour: string) => `void mainImage(out vec4 c, in vec2 p) {\n  c = ${colour};\n}\n`;
  const bufferA = input(0, 'buffer', 257, '/media/previz/buffer00.png');
  const renderpass = [
    pass('image', 'Image', 37, main('texelFetch(iChannel0, ivec2(p), 0) + texture(iChannel3, p)'), [
      input(0, 'buffer', 259, '/media/previz/buffer02.png'),
      input(1, 'texture', 30, '/media/a/f735bee5b64ef98879dc618b016ecf79.png', {
        filter: 'mipmap',
        wrap: 'repeat',
        vflip: 'false',
      }),
      input(2, 'music', 18, '/media/a/0000.mp3'),
    ]),
    pass(
      'buffer',
      'Buf C',
      259,
      main('vec4(texelFetch(iChannel0, ivec2(p), 0).r, 0.0 * texture(iChannel1, vec3(1)).gb, 1)'),
      [bufferA, input(1, 'cubemap', 26, '/media/a/94284d43be78f00eb6b298e6d78656a1.png')],
    ),
    pass('common', 'Common', 0, 'const float STEP = 0.1;\n'),
    pass('buffer', 'Buffer A', 257, main('texelFetch(iChannel0, ivec2(p), 0) + STEP'), [bufferA]),
    pass('sound', 'Sound', 38, 'vec2 mainSound(int s, float t) { return vec2(0); }'),
  ];
  const shader = { ver: '0.1', info: { id: 'abc123', name: 'Trails' }, renderpass };
  return form === 'api' ? { Shader: shader } : shader;
}
