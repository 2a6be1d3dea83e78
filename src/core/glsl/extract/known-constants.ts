const numbered = (count: number, name: string): string[] =>
  Array.from({ length: count }, (_, index) => `${name}_${index}`);

/** AndEngine names each constant after its GLSL name: `u_texture_0` is `UNIFORM_TEXTURE_0`. */
const ANDENGINE_NAMES = [
  ['a_position', 'a_color', 'a_normal', 'a_textureCoordinates', ...numbered(3, 'a_position')],
  ['u_modelViewProjectionMatrix', 'u_modelViewMatrix', 'u_projectionMatrix'],
  ['u_color', 'u_red', 'u_green', 'u_blue', 'u_alpha', ...numbered(10, 'u_texture')],
  ['u_textureselect_texture_0', ...numbered(2, 'u_position_interpolation_mix')],
  ['v_textureCoordinates', 'v_color'],
].flat();
const STORAGE: Record<string, string> = { a: 'ATTRIBUTE', u: 'UNIFORM', v: 'VARYING' };

/** libGDX: `a_texCoord` is `ShaderProgram.TEXCOORD_ATTRIBUTE`. */
const LIBGDX_NAMES = ['a_position', 'a_normal', 'a_color', 'a_texCoord', 'a_tangent', 'a_binormal', 'a_boneWeight'];

/** Names that shader strings take from engines and standard libraries, whichever class they are reached through. */
export const knownConstants: ReadonlyMap<string, string | number> = new Map<string, string | number>([
  ...ANDENGINE_NAMES.map((name) => [STORAGE[name[0]] + name.slice(1).toUpperCase(), name] as const),
  ...ANDENGINE_NAMES.filter((name) => name.startsWith('a_')).map(
    (name, location) => [`ATTRIBUTE${name.slice(1).toUpperCase()}_LOCATION`, location] as const,
  ),
  ...LIBGDX_NAMES.map((name) => [`${name.slice(2).toUpperCase()}_ATTRIBUTE`, name] as const),
  ['LOCATION_INVALID', -1],
  ['PI', Math.PI],
  ['M_PI', Math.PI],
  ['endl', '\n'],
  ['lineSeparator', '\n'],
]);
