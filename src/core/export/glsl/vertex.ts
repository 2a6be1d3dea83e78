import { builtinTypes } from '../../glsl/builtins/types';
import { variablesWith } from '../../glsl/declarations';
import { PROJECTION, type Carried, type Dialect } from '../../glsl/dialects/dialect';
import { dialectUniform } from '../../glsl/dialects/index';
import { guess, knownVarying, positionSpace } from '../../glsl/program/vertex';
import { code } from '../text';
import { PIXEL } from './fragment';
import { restate } from './lower';
import { flipped, upright, type Platform } from './platform';
import type { Rewrite } from './rewrite';

/** What the two stages of an exported program have to agree on. */
export interface Link {
  dialect: Dialect;
  platform: Platform;
  /** The name of a vertex uniform that holds the picture's size. */
  size: string;
  /** Varyings of ours that the fragment shader takes in. */
  extras: string[];
}

/** An expression and its type. */
type Typed = [string, string];

function carriedValues({ dialect, platform, size }: Link): Record<Carried, Typed> {
  const { world, area, colour = 'vec4(1.0)', clip } = platform;
  const fromBottom = area ? flipped('fs_corner') : dialect.v === 'up' ? world!.uv : flipped(world!.uv);
  return {
    position: [clip, 'vec4'],
    uv: [area ? upright('fs_corner', dialect) : world!.uv, 'vec2'],
    colour: [colour, 'vec4'],
    premultipliedColour: [`vec4(${colour}.rgb * ${colour}.a, ${colour}.a)`, 'vec4'],
    bgraColour: [`${colour}.bgra`, 'vec4'],
    pixel: [`${fromBottom} * ${size}`, 'vec2'],
    surfacePosition: [`(${fromBottom} - 0.5) * vec2(${size}.x / ${size}.y, 1.0)`, 'vec2'],
  };
}

function converted([value, from]: Typed, to: string): string {
  if (from === to) return value;
  return `${to}(${value}${from === 'vec2' ? ({ vec3: ', 0.0', vec4: ', 0.0, 1.0' }[to] ?? '') : ''})`;
}

/** The lines that declare what `statements` mention, and a `main` made of them. */
function mainOf(statements: string[], link: Link, declared: ReadonlySet<string>): { inputs: string[]; main: string } {
  const { platform, size, extras } = link;
  const { area, world, version } = platform;
  const fromUv = `vec2(dot(fs_spriteX, vec3(${world?.uv}, 1.0)), dot(fs_spriteY, vec3(${world?.uv}, 1.0)))`;
  const spriteCoord = area ? (area.spriteCoord ?? 'fs_corner') : fromUv;
  const fed = extras.map((name) => `${name} = ${name === PIXEL ? carriedValues(link).pixel[0] : spriteCoord};`);
  const main = code`
void main() {
  ${area && `vec2 fs_corner = ${area.local};`}
  ${statements}
  ${fed}
}`;
  const available = {
    ...platform.inputs,
    [size]: 'uniform vec2',
    fs_spriteX: 'uniform vec3',
    fs_spriteY: 'uniform vec3',
  };
  const mentioned = new Set(main.match(/\w+/g));
  const inputs = Object.entries(available).filter(([name]) => mentioned.has(name) && !declared.has(name));
  const outputs = extras.filter((name) => !declared.has(name)).map((name) => [name, 'varying vec2']);
  const spelled = (words: string): string =>
    version === 300 ? words.replace('attribute', 'in').replace('varying', 'out') : words;
  return { inputs: [...inputs, ...outputs].map(([name, words]) => `${spelled(words)} ${name};`), main };
}

/** A vertex shader that feeds the fragment shader's varyings as the preview does. */
export function fittingVertex(fragment: Rewrite, link: Link): string {
  const { dialect, platform, extras } = link;
  const values = carriedValues(link);
  const varyings = variablesWith(fragment.declarations, 'in', 'varying').filter(
    ({ name }) => !extras.includes(name) && fragment.program.expressions.some(({ text }) => text === name),
  );
  const lines = varyings.map((varying) => {
    const { type, qualifiers } = varying.declaration;
    const carried = knownVarying(varying.name, dialect) ?? guess(varying, dialect);
    const value = carried && builtinTypes.get(type)?.columns === 1 ? converted(values[carried], type) : `${type}(0.0)`;
    const length = varying.length && fragment.tokens.slice(varying.length.from, varying.length.to);
    const size = length?.map(({ text }) => text).join('');
    const storage = platform.version === 300 ? `${qualifiers.includes('flat') ? 'flat ' : ''}out` : 'varying';
    return {
      declaration: `${storage} ${type} ${varying.name}${size ? `[${size}]` : ''};`,
      statement: size
        ? `for (int i = 0; i < ${size}; i++) ${varying.name}[i] = ${value};`
        : `${varying.name} = ${value};`,
    };
  });
  const statements = [...lines.map(({ statement }) => statement), `gl_Position = ${platform.clip};`];
  const { inputs, main } = mainOf(statements, link, new Set());
  return code`
${platform.version === 300 && '#version 300 es'}
${inputs}
${lines.map(({ declaration }) => declaration)}

${main}
`;
}

/** What the shader's position attribute is given. One with a projection of its own uses the engine's in its place. */
function positionInput(vertex: Rewrite, { dialect, platform, size }: Link): { value: Typed; projection?: string } {
  const { world, clip } = platform;
  const space = positionSpace(vertex.used, dialect);
  const projection = [...vertex.used].find((name) => dialectUniform(dialect, name) === PROJECTION);
  if (space === 'pixels' && world?.matrix && projection) return { value: [world.position, 'vec4'], projection };
  if (space === 'clip')
    return { value: world ? [clip, 'vec4'] : ['fs_corner * vec2(2.0, -2.0) + vec2(-1.0, 1.0)', 'vec2'] };
  const local = world ? `((${clip}).xy * vec2(0.5, -0.5) + 0.5)` : 'fs_corner';
  return { value: [space === 'unit' ? local : `${local} * ${size}`, 'vec2'] };
}

/** Runs the user's vertex shader on the engine's vertices. One that already fits is left as it is. */
export function adoptVertex(vertex: Rewrite, link: Link, starters: string[]): void {
  const { dialect, platform } = link;
  const { value: position, projection } = positionInput(vertex, link);
  const values = { ...carriedValues(link), position };
  const attributes = variablesWith(vertex.declarations, 'in', 'attribute');
  const kinds = attributes.map((attribute) => guess(attribute, dialect));
  if (!kinds.includes('position')) kinds[0] = 'position';
  const fits = attributes.every(({ name }, index) => kinds[index] && values[kinds[index]][0] === name);

  const renamed = new Map(projection ? [[projection, platform.world!.matrix!]] : []);
  const assignments = (fits ? [] : attributes).map(({ name, declaration }, index) => {
    restate(vertex, declaration, '');
    if (Object.hasOwn(platform.inputs, name)) renamed.set(name, `fs_${name}`);
    const value = kinds[index] ? converted(values[kinds[index]], declaration.type) : `${declaration.type}(0.0)`;
    return `${renamed.get(name) ?? name} = ${value};`;
  });
  vertex.rename((name) => renamed.get(name));
  // cocos2d-x declares its matrices for the shader.
  vertex.header.splice(
    0,
    Infinity,
    ...vertex.header.map((line) => line.replace(/\w+(?=;$)/, (name) => renamed.get(name) ?? name)),
  );
  if (fits && starters.length === 0 && link.extras.length === 0) return;

  vertex.rename((name) => name === 'main' && 'fs_main');
  const placed = platform.area && [
    'vec2 fs_moved = gl_Position.xy / gl_Position.w * vec2(0.5, -0.5) + 0.5;',
    `gl_Position = ${platform.area.place.replaceAll('$', 'fs_moved')};`,
  ];
  const own = [...vertex.declared].filter((name) => !platform.area || !Object.hasOwn(platform.inputs, name));
  const declared = new Set([...own, ...renamed.keys()].map((name) => renamed.get(name) ?? name));
  const { inputs, main } = mainOf([...assignments, ...starters, 'fs_main();', ...(placed ?? [])], link, declared);
  vertex.footer.push([...inputs, main].join('\n'));
}
