import { componentsOf } from '../../glsl/passes';
import type { Stage } from '../../project/schema';
import { ADVANCE_DOC, controlsFor, feedExpressions, TOUCH_DOC } from '../feeds';
import type { FedUniform, Pass, Shader, Uniform } from '../model';
import type { Asset } from '../single-pass';
import { code, floatText, paragraphs, quoted } from '../text';

const numberText = (value: number): string => floatText(value).replace(/\.0$/, '');

export const key = (name: string): string =>
  /^[A-Za-z_]\w*$/.test(name) && name !== '__proto__' ? name : `[${quoted(name)}]`;
export const member = (name: string): string => key(name).replace(/^\w/, '.$&');

/** A template literal that gives the text back, and cannot end a script element. */
export function glslLiteral(text: string): string {
  return `\`${text.replace(/[`\\]|\$(?=\{)/g, '\\$&').replace(/<(?=[!/]|script)/gi, '\\x3c')}\``;
}

function scalarOrList({ type, count }: Uniform, items: readonly string[]): string {
  return componentsOf(type) * count === 1 ? items[0] : `[${items.join(', ')}]`;
}

/** The members that every generated class has: its uniforms, its clock and its pointer. */
export function controlMembers({ settings, dialect }: Shader, fed: readonly FedUniform[], stage: Stage): string {
  const spell = { float: numberText, setting: ({ name }: Uniform) => `this.uniforms${member(name)}` };
  const { fields, advance, touch } = controlsFor(fed, settings, dialect.v === 'up', stage, spell);
  const values = settings.map(
    (setting) => `${key(setting.name)}: ${scalarOrList(setting, setting.value.map(numberText))},`,
  );
  return paragraphs(
    values.length > 0 &&
      code`
/** The shader's own uniforms. Change them at any time. */
uniforms = {
  ${values}
};`,
    fields.map(({ name, value }) => `${name} = ${value};`).join('\n'),
    code`
${ADVANCE_DOC}
advance(seconds) {
  ${advance}
}`,
    touch.length > 0 &&
      code`
${TOUCH_DOC}
touch(x, y, pressed) {
  ${touch}
}`,
  );
}

/** Properties of an object literal, one for each uniform. `width` and `height` must be in scope. */
export function uniformEntries(
  { settings }: Shader,
  fed: readonly FedUniform[],
  pass: Pass,
  nameOf = (name: string) => name,
): string[] {
  return [
    ...settings.map(({ name }) => `${key(nameOf(name))}: this.uniforms${member(name)},`),
    ...fed.map((uniform) => `${key(uniform.name)}: ${scalarOrList(uniform, feedExpressions(uniform, pass))},`),
  ];
}

export function dateHelper(fed: readonly FedUniform[]): string | false {
  return (
    fed.some(({ feed }) => feed === 'date') &&
    code`
function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth(), now.getDate(), (now - new Date(now).setHours(0, 0, 0, 0)) / 1000];
}`
  );
}

/** Defines `IMAGES`, by index, before the module's importer runs. */
export function imageLoader(assets: readonly Asset[]): string | false {
  return (
    assets.length > 0 &&
    code`
async function loadImage(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(\`Cannot load \${url}\`);
  return createImageBitmap(await response.blob(), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
}

const IMAGES = await Promise.all([
  ${assets.map(({ file }) => `loadImage(new URL('./${file.path}', import.meta.url)),`)}
]);`
  );
}

/** GLSL ES 1.00 that copies an engine's premultiplied picture into the form that a shader expects. */
export function copyingShader(declarations: string, read: string, premultiplied: boolean): string {
  return code`
precision highp float;
${declarations}
void main() {
  vec4 colour = ${read};
  ${!premultiplied && 'if (colour.a > 0.0) colour.rgb /= colour.a;'}
  gl_FragColor = colour;
}`;
}
