import { builtinTypes } from '../builtins/types';
import { variablesWith, type Declaration, type Variable } from '../declarations';
import type { Carried, Dialect } from '../dialects/dialect';
import { dialects, dialectUniform } from '../dialects/index';
import type { Token } from '../lexer';
import { Edits, injected, NOWHERE, OWN_PREFIX } from './edits';
import { builtinsUsedBy, makePlain, SPRITE_PAGE, spriteViewOf } from './fragment';
import type { ProgramOptions, Unit } from './unit';

/** The stage's size in the pixels that sprites are placed in. */
export const STAGE_UNIFORM = 'fs_stage';

/** A sprite's vertex, in order of location. The last four are filled only for a shader that sees the whole frame. */
const SPRITE_ATTRIBUTES = ['vec2 fs_position', 'vec2 fs_atlasUv', 'vec4 fs_tint'].concat([
  'vec4 fs_frame',
  'vec2 fs_origin',
  'vec4 fs_axes',
  'vec4 fs_content',
]);

const CLIP = `vec4(fs_position / ${STAGE_UNIFORM} * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0)`;
const UNIT_SQUARE = 'vec4(fs_local, 0.0, 1.0)';
const V_UP = 'vec2(fs_local.x, 1.0 - fs_local.y)';

/** Each is a vec4, which is cut down to the type that takes it. */
const CARRIED: Record<Carried, string> = {
  position: CLIP,
  uv: 'vec4(fs_uv, 0.0, 1.0)',
  colour: 'fs_tint',
  premultipliedColour: 'vec4(fs_tint.rgb * fs_tint.a, fs_tint.a)',
  bgraColour: 'fs_tint.bgra',
  pixel: `vec4(${V_UP} * fs_size, 0.0, 1.0)`,
  surfacePosition: `vec4((${V_UP} - 0.5) * vec2(fs_size.x / fs_size.y, 1.0), 0.0, 1.0)`,
};

type Declared = Variable & { declaration: Declaration };

export function knownVarying(name: string, dialect: Dialect): Carried | undefined {
  return [dialect, ...dialects].find(({ varyings }) => Object.hasOwn(varyings, name))?.varyings[name];
}

/** Engines and tutorials name these as they like, so an unknown one goes by its name and type. */
export function guess({ name, declaration: { type } }: Declared, dialect: Dialect): Carried | undefined {
  if (!/^vec[234]$/.test(type)) return undefined;
  if (/colou?r|tint/i.test(name))
    return Object.values(dialect.varyings).find((kind) => /colour/i.test(kind)) ?? 'colour';
  if (/tex(?!pos)|uv|st$/i.test(name.replace(/vertex/i, ''))) return 'uv';
  if (/pos|vert/i.test(name)) return 'position';
  return type === 'vec2' || /coord/i.test(name) ? 'uv' : undefined;
}

function assignment({ name, length, declaration: { type } }: Declared, value: string | undefined): string {
  const isVector = builtinTypes.get(type)?.columns === 1;
  const converted = `${type}(${value && isVector ? value : '0.0'})`;
  if (!builtinTypes.has(type)) return '';
  return length
    ? `for (int fs_i = 0; fs_i < ${name}.length(); fs_i++) ${name}[fs_i] = ${converted};`
    : `${name} = ${converted};`;
}

/** Declares what the fragment shader takes in, and feeds it. */
function standIn(fragment: Unit, { dialect }: ProgramOptions): { tokens: Token[]; statements: string } {
  const builtins = builtinsUsedBy(fragment);
  const varyings = variablesWith(fragment.declarations, 'in').filter(({ name }) => !builtins.includes(name));
  const textOf = ({ length }: Declared): string =>
    length
      ? `[${fragment.tokens
          .slice(length.from, length.to)
          .map(({ text }) => text)
          .join(' ')}]`
      : '';
  const declared = varyings.map((varying) => {
    const { qualifiers, type } = varying.declaration;
    return `${qualifiers.includes('flat') ? 'flat ' : ''}out highp ${type} ${varying.name}${textOf(varying)};`;
  });
  const fed = varyings.map((varying) => {
    const carried = knownVarying(varying.name, dialect) ?? guess(varying, dialect);
    return assignment(varying, carried && CARRIED[carried]);
  });
  // An array's length may be a constant of the fragment shader's.
  const constants = varyings.some(({ length }) => length)
    ? fragment.declarations.filter(({ qualifiers, type }) => qualifiers.includes('const') && type === 'int')
    : [];
  const copied = constants.flatMap(({ from, to }) => fragment.tokens.slice(from, to).map(({ text }) => text));
  const tokens = injected(`${copied.join(' ')} ${declared.join('\n')}`);
  return { tokens, statements: `${fed.join('\n')} gl_Position = ${CLIP};` };
}

/** Pixi's filters take 0..1, a shader with its engine's projection takes pixels, and any other takes clip space. */
export function positionSpace(names: Iterable<string>, dialect: Dialect): 'unit' | 'pixels' | 'clip' {
  const feeds = [...names].map((name) => dialectUniform(dialect, name)?.feed);
  if (feeds.includes('outputFrame')) return 'unit';
  return feeds.includes('projection') || feeds.includes('gameMakerMatrices') ? 'pixels' : 'clip';
}

const POSITIONS = {
  unit: `vec4(fs_position / ${STAGE_UNIFORM}, 0.0, 1.0)`,
  pixels: 'vec4(fs_position, 0.0, 1.0)',
  clip: CLIP,
};

/** The user's attributes become plain globals, which are filled before the user's `main` runs. */
function adopt(vertex: Unit, { dialect, role }: ProgramOptions): { tokens: Token[]; statements: string } {
  const edits = new Edits(vertex.tokens);
  const attributes = variablesWith(vertex.declarations, 'in');
  for (const { declaration } of attributes) makePlain(vertex.tokens, declaration, edits);
  for (const [index, { text }] of vertex.tokens.entries())
    if (text === 'main') edits.replace(index, `${OWN_PREFIX}main`);
  const kinds = attributes.map((attribute) => guess(attribute, dialect));
  if (!kinds.includes('position')) kinds[0] = 'position';
  const values = { ...CARRIED, position: POSITIONS[positionSpace(vertex.used, dialect)] };
  const fed = attributes.map((attribute, index) => assignment(attribute, kinds[index] && values[kinds[index]]));
  const tokens = [...injected(vertex.header), ...edits.apply()];
  // A filter's vertex shader covers an upright area, and knows nothing of where a sprite lies.
  const placing = role === 'sprite' && values.position === UNIT_SQUARE ? `gl_Position = ${CLIP};` : '';
  return { tokens, statements: `${fed.join('\n')} ${vertex.starters} ${OWN_PREFIX}main(); ${placing}` };
}

/** Declarations, and statements that set fs_position, fs_local, fs_size, fs_uv and the rest for this vertex. */
function corner(fragment: Unit, options: ProgramOptions): [string, string] {
  const upright = options.dialect.v === 'up' ? V_UP : 'fs_local';
  if (options.role === 'sprite') {
    const uv = spriteViewOf(fragment, options) === 'whole' ? upright : 'fs_atlasUv';
    return [
      SPRITE_ATTRIBUTES.map((attribute, index) => `layout(location = ${index}) in highp ${attribute};`).join('\n'),
      `highp vec2 fs_local = fs_frame.xy, fs_size = fs_frame.zw, fs_uv = ${uv};`,
    ];
  }
  // With no sprite, the picture that spriteTexture reads is the sprite. It is bound v up, as the scene is drawn.
  const readsPage = builtinsUsedBy(fragment).includes('spriteTexture');
  return [
    readsPage ? `uniform highp sampler2D ${SPRITE_PAGE};` : '',
    `highp vec2 fs_local = vec2(gl_VertexID >> 1, gl_VertexID & 1), fs_uv = ${upright};
highp vec2 fs_position = fs_local * ${STAGE_UNIFORM}, fs_origin = vec2(0.0, 1.0);
highp vec2 fs_size = ${readsPage ? `vec2(textureSize(${SPRITE_PAGE}, 0))` : STAGE_UNIFORM};
highp vec4 fs_tint = vec4(1.0), fs_content = vec4(0.0, 0.0, fs_size);
highp vec4 fs_axes = vec4(1.0 / fs_size.x, 0.0, 0.0, -1.0 / fs_size.y);`,
  ];
}

/** The varyings of ours that the wrapped fragment shader may take in. */
const OWN_VARYINGS = [
  { name: 'fs_spriteCoord', declared: 'out highp vec2', value: 'fs_local' },
  { name: 'fs_pixel', declared: 'out highp vec2', value: `${CARRIED.pixel}.xy` },
  { name: 'fs_spriteSize', declared: 'flat out highp vec2', value: 'fs_size' },
  { name: 'fs_spriteOrigin', declared: 'flat out highp vec2', value: 'fs_origin' },
  { name: 'fs_spriteAxes', declared: 'flat out highp vec4', value: 'fs_axes' },
  { name: 'fs_spriteContent', declared: 'flat out highp vec4', value: 'fs_content' },
];

/** The user's vertex shader inside a `main` of ours, or one made to fit the fragment shader. */
export function wrapVertex(
  vertex: Unit | undefined,
  fragment: Unit,
  wrapped: Token[],
  options: ProgramOptions,
): Token[] {
  const { tokens, statements } = vertex ? adopt(vertex, options) : standIn(fragment, options);
  if (vertex && !vertex.isFinished) return tokens;
  const [declarations, setUp] = corner(fragment, options);
  const taken = new Set(wrapped.filter(({ start }) => start === NOWHERE).map(({ text }) => text));
  const own = OWN_VARYINGS.filter(({ name }) => taken.has(name));
  const ending = `uniform highp vec2 ${STAGE_UNIFORM}; ${declarations}
${own.map(({ name, declared }) => `${declared} ${name};`).join('\n')}
void main() { ${setUp} ${statements} ${own.map(({ name, value }) => `${name} = ${value};`).join('\n')} }`;
  return [...tokens, ...injected(ending)];
}
