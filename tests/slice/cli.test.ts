import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rectKey } from '../../src/core/atlas/rects';
import { fragsheet } from '../support/cli';
import { corpus, NO_CORPUS, pixelAt, readPng, tempFolder, writeFiles } from '../support/files';
import { boxes, rect } from './support';

const MAGENTA = [255, 0, 255, 255];
const sprites = [rect(2, 2, 6, 6), rect(11, 2, 3, 6), rect(20, 18, 8, 8)];
const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const framesOf = (json: { frames: Record<string, { frame: Record<string, number> }> }) =>
  Object.values(json.frames).map(({ frame }) => rect(frame.x, frame.y, frame.w, frame.h));

async function slice(folder: string, ...options: string[]) {
  const result = await fragsheet(['slice', 'sheet.png', '-o', 'out/a.json', ...options], folder);
  expect(result.code, result.stderr).toBe(0);
  return readJson(`${folder}/out/a.json`);
}

test.each([
  [[], sprites],
  [['--merge', '2'], sprites],
  [
    ['--merge', '3'],
    [rect(2, 2, 12, 6), sprites[2]],
  ],
  [['--min-size', '7'], [sprites[2]]],
  [
    ['--grid', '16x16'],
    [rect(0, 0, 16, 16), rect(16, 16, 16, 16)],
  ],
  [
    ['--cells', '2x1', '--keep-empty'],
    [rect(0, 0, 16, 32), rect(16, 0, 16, 32)],
  ],
  [
    ['--grid', '14x14', '--margin', '1', '--spacing', '2'],
    [rect(1, 1, 14, 14), rect(17, 17, 14, 14)],
  ],
])('slice %j', async (options, expected) => {
  const json = await slice(tempFolder({ 'sheet.png': boxes(32, 32, sprites) }), ...options);
  expect(framesOf(json)).toEqual(expected);
  expect(json.meta).toMatchObject({ image: '../sheet.png', size: { w: 32, h: 32 } });
});

test.each(['auto', '#ff00ff'])('--key %s writes a transparent copy and leaves the sheet alone', async (key) => {
  const folder = tempFolder({ 'sheet.png': boxes(32, 32, sprites, MAGENTA) });
  const source = readFileSync(`${folder}/sheet.png`);
  const json = await slice(folder, '--key', key);
  expect(framesOf(json)).toEqual(sprites);
  const copy = readPng(`${folder}/out/${json.meta.image}`);
  expect([pixelAt(copy, 0, 0)[3], pixelAt(copy, 2, 2)]).toEqual([0, pixelAt(readPng(source), 2, 2)]);
  expect(readFileSync(`${folder}/sheet.png`)).toEqual(source);
});

test('an opaque sheet with a plain background slices without --key, and gets no copy', async () => {
  const json = await slice(tempFolder({ 'sheet.png': boxes(32, 32, sprites, MAGENTA) }));
  expect([framesOf(json), json.meta.image]).toEqual([sprites, '../sheet.png']);
});

test('slicing a changed sheet again keeps names, unless --fresh', async () => {
  const folder = tempFolder({ 'sheet.png': boxes(32, 32, sprites) });
  writeFileSync(`${folder}/out/a.json`, JSON.stringify(await slice(folder)).replace('sheet_2', 'boss'));
  writeFiles(folder, { 'sheet.png': boxes(48, 32, [sprites[0], rect(20, 18, 9, 9)]) });
  expect(Object.keys((await slice(folder)).frames)).toEqual(['sheet_0', 'boss']);
  expect(Object.keys((await slice(folder, '--fresh')).frames)).toEqual(['sheet_0', 'sheet_1']);
});

test.each([
  [['missing.png', '-o', 'a.json'], 1, /missing.png/],
  [['blank.png', '-o', 'a.json'], 1, /blank.png: holds nothing/],
  [['sheet.png', '-o', 'a.json', '--grid', '64x64'], 1, /sheet.png: has no whole cell/],
  [['sheet.png', '-o', 'sheet.png'], 1, /sheet.png: is an image/],
  [['sheet.png', '-o', 'a.json', '--grid', '0x4'], 2, /--grid/],
  [['sheet.png', '-o', 'a.json', '--key', 'pinkish'], 2, /--key/],
  [['sheet.png', '-o', 'a.json', '--margin', '1'], 2, /need --grid/],
])('slice %j fails', async (options, code, message) => {
  const folder = tempFolder({ 'sheet.png': boxes(32, 32, sprites), 'blank.png': boxes(8, 8, []) });
  expect(await fragsheet(['slice', ...options], folder)).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(`${folder}/a.json`)).toBe(false);
});

test("automatic slicing recovers space-shooter's regions where they do not touch", async ({ skip }) => {
  skip(!corpus, NO_CORPUS);
  const source = `${corpus}/atlases/sparrow/space-shooter/sheet`;
  const stated = [
    ...readFileSync(`${source}.xml`, 'utf8').matchAll(/x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"/g),
  ];
  const found = new Set(framesOf(await slice(tempFolder({ 'sheet.png': readFileSync(`${source}.png`) }))).map(rectKey));
  const recovered = stated.filter((match) => found.has(match.slice(1).join()));
  console.log(`${recovered.length} of ${stated.length} regions recovered exactly, among ${found.size} islands`);
  expect(recovered.length).toBeGreaterThanOrEqual(27);
});
