export const HIGHP = 'FS_HIGHP';

export const HIGHP_DEFINITION = `#ifdef GL_FRAGMENT_PRECISION_HIGH
#define ${HIGHP} highp
#else
#define ${HIGHP} mediump
#endif`;

const overloads = (name: string, body: string): string =>
  ['float', 'vec2', 'vec3', 'vec4'].map((type) => `${type} fs_${name}(${type} x) { return ${body}; }`).join('\n');

function transposed(size: number): string {
  const indices = Array.from({ length: size }, (_, index) => index);
  const cells = indices.flatMap((column) => indices.map((row) => `m[${row}][${column}]`));
  return `mat${size} fs_transpose(mat${size} m) { return mat${size}(${cells.join(', ')}); }`;
}

/** Functions of GLSL ES 3.00 written in 1.00. Calls to `name` become calls to `fs_name`. */
export const polyfills: Record<string, string> = {
  round: overloads('round', 'floor(x + 0.5)'),
  trunc: overloads('trunc', 'sign(x) * floor(abs(x))'),
  sinh: overloads('sinh', '0.5 * (exp(x) - exp(-x))'),
  cosh: overloads('cosh', '0.5 * (exp(x) + exp(-x))'),
  tanh: overloads('tanh', '1.0 - 2.0 / (exp(2.0 * clamp(x, -10.0, 10.0)) + 1.0)'),
  transpose: [2, 3, 4].map(transposed).join('\n'),
  textureLod: `vec4 fs_textureLod(sampler2D image, vec2 uv, float lod) {
#ifdef GL_EXT_shader_texture_lod
  return texture2DLodEXT(image, uv, lod);
#else
  return texture2D(image, uv, lod > 0.0 ? lod : -15.0);
#endif
}`,
};

/** The same for calls whose arguments are ints. They become `fs_nameInt`. */
export const integerPolyfills: Record<string, string> = {
  abs: 'int fs_absInt(int x) { return x < 0 ? -x : x; }',
  min: 'int fs_minInt(int x, int y) { return x < y ? x : y; }',
  max: 'int fs_maxInt(int x, int y) { return x > y ? x : y; }',
  clamp: 'int fs_clampInt(int x, int low, int high) { return x < low ? low : x > high ? high : x; }',
  mod: 'int fs_modInt(int x, int y) { return x - x / y * y; }',
};

/** WebGL 1 repeats only textures whose sides are powers of two. These stand in for `texture2D` on the others. */
export function wrappingLookUp(wrap: 'repeat' | 'mirror'): string {
  const uv = wrap === 'repeat' ? 'fract(uv)' : '1.0 - abs(mod(uv, 2.0) - 1.0)';
  return `vec4 fs_${wrap}(sampler2D image, vec2 uv) { return texture2D(image, ${uv}); }
vec4 fs_${wrap}(sampler2D image, vec2 uv, float level) { return fs_${wrap}(image, uv); }`;
}
