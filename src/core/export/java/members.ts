import { componentsOf } from '../../glsl/passes';
import type { Stage } from '../../project/schema';
import { ADVANCE_DOC, controlsFor, feedExpressions, TOUCH_DOC } from '../feeds';
import { SPRITE_PAGE } from '../../glsl/program/fragment';
import type { FedUniform, Pass, Setting, Uniform } from '../model';
import type { SinglePass } from '../single-pass';
import { code, floatText, paragraphs, quoted } from '../text';
import { SPRITE_MEMBERS, SPRITE_UNIFORMS } from './sprite';

/** How an engine's Java reaches OpenGL: the owner of its functions, and of its constants. */
export interface Bindings {
  gl: string;
  constants: string;
}

export const GLES20: Bindings = { gl: 'GLES20', constants: 'GLES20' };

/** Java's keywords that GLSL allows as names. */
const KEYWORDS =
  /^(abstract|assert|boolean|byte|case|catch|char|extends|final|finally|implements|import|instanceof|native|new|null|package|private|protected|strictfp|super|synchronized|throws?|transient|try|_)$/;

/** A class file holds no string longer than 65,535 bytes. */
const LINES_BYTES = 20_000;

const float = (value: number): string => `${floatText(value)}f`;
const fieldName = ({ name }: Uniform): string => name.replace(/\W+/g, '_').replace(KEYWORDS, '$&_');
const isWhole = ({ type }: Uniform): boolean => /^[ib]/.test(type);
const isScalar = ({ type, count }: Uniform): boolean => componentsOf(type) * count === 1;

export function stringConstant(name: string, text: string): string {
  const chunks: string[][] = [[]];
  let length = 0;
  for (const line of text.match(/[^\n]{1,4000}\n?|\n/g) ?? ['']) {
    if ((length += line.length) > LINES_BYTES) length = (chunks.push([]), line.length);
    chunks[chunks.length - 1].push(quoted(line));
  }
  const joined = chunks.map((lines) => lines.join(' +\n    '));
  const value =
    joined.length === 1
      ? joined[0]
      : `new StringBuilder()${joined.map((chunk) => `.append(\n    ${chunk})`).join('')}.toString()`;
  return `public static final String ${name} =\n    ${value};`;
}

function field(setting: Setting): string {
  const items = setting.value.map((value) => (isWhole(setting) ? String(Math.trunc(value)) : float(value)));
  const type = isWhole(setting) ? 'int' : 'float';
  if (!isScalar(setting)) return `public final ${type}[] ${fieldName(setting)} = {${items.join(', ')}};`;
  if (setting.type === 'bool') return `public boolean ${fieldName(setting)} = ${setting.value[0] !== 0};`;
  return `public ${type} ${fieldName(setting)} = ${items[0]};`;
}

function sendArray({ gl }: Bindings, uniform: Uniform, array: string): string {
  const { name, type, count } = uniform;
  const call = type.startsWith('mat')
    ? `Matrix${type.at(-1)}fv`
    : `${componentsOf(type)}${isWhole(uniform) ? 'i' : 'f'}v`;
  return `${gl}.glUniform${call}(location("${name}"), ${count}, ${type.startsWith('mat') ? 'false, ' : ''}${array}, 0);`;
}

function sendNumbers({ gl }: Bindings, uniform: Uniform, items: string[]): string {
  return `${gl}.glUniform${items.length}${isWhole(uniform) ? 'i' : 'f'}(location("${uniform.name}"), ${items.join(', ')});`;
}

function sendSetting(bindings: Bindings, setting: Setting): string {
  const value = `uniforms.${fieldName(setting)}`;
  if (!isScalar(setting)) return sendArray(bindings, setting, value);
  return sendNumbers(bindings, setting, [setting.type === 'bool' ? `${value} ? 1 : 0` : value]);
}

function sendFed(bindings: Bindings, uniform: FedUniform, pass: Pass): string {
  const type = isWhole(uniform) ? 'int' : 'float';
  const needsCast = (item: string): boolean => item.includes('Math.') || (type === 'int' && item !== 'this.frame');
  const items = feedExpressions(uniform, pass).map((item) => (needsCast(item) ? `(${type}) (${item})` : item));
  const isArray = uniform.count > 1 || uniform.type.startsWith('mat');
  return isArray
    ? sendArray(bindings, uniform, `new ${type}[] {${items.join(', ')}}`)
    : sendNumbers(bindings, uniform, items);
}

const TODAY = code`
private static float[] today() {
    Calendar now = Calendar.getInstance();
    float seconds = now.get(Calendar.HOUR_OF_DAY) * 3600 + now.get(Calendar.MINUTE) * 60 + now.get(Calendar.SECOND)
        + now.get(Calendar.MILLISECOND) / 1000f;
    return new float[] {now.get(Calendar.YEAR), now.get(Calendar.MONTH), now.get(Calendar.DAY_OF_MONTH), seconds};
}`;

/**
 * What every generated class has: its shaders, uniforms, clock and pointer, and `sendUniforms()`. The class supplies
 * `location(name)`. The engine's picture is on texture unit 0, and the images follow.
 */
export function commonMembers(
  { shader, pass, program, scene, assets }: SinglePass,
  stage: Stage,
  bindings: Bindings,
): string {
  const { settings, dialect } = shader;
  const spell = { float, setting: (setting: Setting) => `uniforms.${fieldName(setting)}` };
  const { fields, advance, touch } = controlsFor(program.fed, settings, dialect.v === 'up', stage, spell);
  const onFirstUnit = [...(scene?.samplers ?? []), ...(program.readsSprite ? [SPRITE_PAGE] : [])];
  const units = [
    ...onFirstUnit.map((name) => [name, 0] as const),
    ...assets.map(({ sampler }, index) => [sampler, index + 1] as const),
  ];
  return paragraphs(
    stringConstant('VERTEX_SHADER', program.vertex),
    stringConstant('FRAGMENT_SHADER', program.fragment),
    settings.length > 0 &&
      code`
/** The shader's own uniforms. Change them at any time. */
public static final class Uniforms {
    ${settings.map(field)}
}

public final Uniforms uniforms = new Uniforms();`,
    code`
/** The size of the picture in pixels. */
public float width = ${stage.width}, height = ${stage.height};
${fields.map(({ name, type, value }) => `${name === 'time' ? 'public' : 'private'} ${type} ${name} = ${value};`)}

${ADVANCE_DOC}
public void advance(float seconds) {
    ${advance}
}`,
    touch.length > 0 &&
      code`
${TOUCH_DOC}
public void touch(float x, float y, boolean pressed) {
    ${touch}
}`,
    program.readsSprite && SPRITE_MEMBERS,
    code`
private void sendUniforms() {
    ${units.map(([name, unit]) => `${bindings.gl}.glUniform1i(location("${name}"), ${unit});`)}
    ${program.fed.map((uniform) => sendFed(bindings, uniform, pass))}
    ${settings.map((setting) => sendSetting(bindings, setting))}
    ${program.readsSprite && SPRITE_UNIFORMS.map((uniform) => sendArray(bindings, uniform, uniform.field))}
}`,
    program.fed.some(({ feed }) => feed === 'date') && TODAY,
  );
}
