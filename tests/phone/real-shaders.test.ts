import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { debianData } from '../../scripts/debian-data.js';
import { expandIncludes } from '../../src/core/glsl/includes';
import { sourceOf } from '../../src/core/glsl/source';
import { repository } from '../support/files';
import { glslangErrors, hasGlslang, NO_GLSLANG } from '../support/glslang';
import { translated } from './support';

beforeEach(({ skip }) => skip(!hasGlslang, NO_GLSLANG));

const read = (path: string) => readFileSync(path, 'utf8');

function filesIn(folder: string, pattern: RegExp) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted();
  return names.filter((name) => pattern.test(name)).map((name) => `${folder}/${name}`);
}

/** Forces each shader to mediump. Every one that compiles must still compile, and must have been rewritten. */
function countUnbroken(shaders: Map<string, string>) {
  const texts = [...shaders].flatMap(([name, text]) => {
    const fragment = text.replace(/\bhighp\b/g, 'mediump').replace(/^(#version.*)?/, '$&\nprecision mediump float;\n');
    const [plain, phone] = [false, true].map((on) => translated({ fragment }, on)?.fragment);
    return plain && phone ? [{ name, plain, phone }] : [];
  });
  const plainErrors = glslangErrors(texts.map(({ plain }) => plain));
  const compiling = texts.filter((_, index) => plainErrors[index].length === 0);
  const phoneErrors = glslangErrors(compiling.map(({ phone }) => phone));
  expect(compiling.flatMap(({ name }, index) => phoneErrors[index].map((error) => ({ name, ...error })))).toEqual([]);
  const untouched = compiling.filter(({ phone }) => !phone.includes('fs_half'));
  expect(untouched.map(({ name }) => name)).toEqual([]);
  return compiling.length;
}

test("Kodi's Shadertoy effects", ({ skip }) => {
  let folders: string[] = [];
  try {
    folders = ['kodi-screensaver-shadertoy', 'kodi-visualization-shadertoy-data'].map((name) => debianData(name));
  } catch (error) {
    skip(String(error));
  }
  const paths = folders.flatMap((folder) => filesIn(folder, /shaders\/(?!main_)[^/]*\.glsl$/));
  expect(countUnbroken(new Map(paths.map((path) => [path, read(path)])))).toBeGreaterThanOrEqual(81);
});

test("pixi-filters' and Phaser's fragment shaders", () => {
  const modules = `${repository}/node_modules`;
  const filters = filesIn(`${modules}/pixi-filters/lib`, /\.mjs$/).flatMap((path) => {
    const literal = /^var fragment = (".*");$/m.exec(read(path))?.[1];
    return literal ? [[path, JSON.parse(literal)] as [string, string]] : [];
  });
  const phasers = ['phaser', 'phaser3']
    .flatMap((name) => filesIn(`${modules}/${name}/src/renderer/webgl/shaders/src`, /\.frag$/))
    .map((path): [string, string] => [path, read(path)]);
  expect(countUnbroken(new Map(filters))).toBeGreaterThanOrEqual(32);
  expect(countUnbroken(new Map(phasers))).toBeGreaterThanOrEqual(47);
});

test('each file of lygia', async () => {
  const files = { readText: async (path: string) => read(path), exists: async (path: string) => existsSync(path) };
  const main = '\nuniform vec4 tint; void main() { gl_FragColor = tint * 0.3; }';
  const shaders = new Map<string, string>();
  for (const path of filesIn(`${repository}/node_modules/lygia`, /\.glsl$/)) {
    const source = await expandIncludes(sourceOf(path, read(path) + main), files).catch(() => undefined);
    if (source) shaders.set(path, source.text);
  }
  expect(countUnbroken(shaders)).toBeGreaterThanOrEqual(615);
});
