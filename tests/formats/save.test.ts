import { expect, test } from 'vitest';
import { exportAtlas } from '../../src/core/formats/export';
import { loadAtlas } from '../../src/core/formats/load';
import { readyToSave, savePathFor, serializeAtlas } from '../../src/core/formats/save';
import { paint, pixelAt } from '../support/files';
import { expectedSprites, fixture, sheet } from './fixtures';
import { buildAtlas, fingerprints, loadSprites, memoryFiles } from './support';

const frame = (more = '') => `{"frame": {"x":0,"y":0,"w":2,"h":2}${more}}`;
const load = (text: string) => loadAtlas('/a/sheet.json', memoryFiles({ '/a/sheet.png': sheet() }), { text });
const resaved = async (text: string) => serializeAtlas((await load(text)).atlas, '/a/sheet.json').files[0].content;
const square = (name: string, more = {}) => ({ name, width: 2, height: 2, ...more });

test('Save keeps unknown keys, their order and their digits', async () => {
  const text =
    await resaved(`{"first": {"2": 1, "1": [12345678901234567890]}, "meta": {"app": "x", "image": "sheet.png", "z": null},
    "frames": {"10": ${frame(', "hitbox": {"r": 3}')}, "9": ${frame()}, "__proto__": ${frame(', "__proto__": 1')}},
    "animations": {"ours": "no"}, "anims": 5}`);
  expect(text.replace(/\s/g, '')).toMatch(
    /^\{"first":\{"2":1,"1":\[12345678901234567890\]\},"meta":\{"app":"x","image":"sheet.png","z":null.*"10":.*"9":.*"__proto__":.*"__proto__":1/,
  );
  expect(JSON.parse(text)).toMatchObject({
    frames: { 10: { hitbox: { r: 3 } } },
    animations: { ours: 'no' },
    anims: 5,
  });
});

test('Save leaves alone keys of our names in other shapes, and the spelling of the scale', async () => {
  const theirs = { rotation: 180, pivot: [1, 2], borders: 'thin', vertices: [{ x: 1 }] };
  const text = await resaved(
    `{"frames": {"a": ${frame(`, ${JSON.stringify(theirs).slice(1, -1)}`)}}, "meta": {"scale": "0.5"}}`,
  );
  expect(JSON.parse(text)).toMatchObject({ frames: { a: { ...theirs, rotated: false } }, meta: { scale: '0.5' } });
});

test("TexturePacker's polygon comes back as it was", async () => {
  const polygon = {
    vertices: [
      [0, 0],
      [2, 0],
      [0, 3],
    ],
    verticesUV: [
      [8, 1],
      [8, 3],
      [5, 1],
    ],
    triangles: [[0, 1, 2]],
  };
  const text = await resaved(
    JSON.stringify({ frames: { a: { frame: { x: 5, y: 1, w: 2, h: 3 }, rotated: true, ...polygon } } }),
  );
  expect(JSON.parse(text).frames.a).toMatchObject(polygon);
});

test("a hand edit to Pixi's list wins over the details beside it", async () => {
  const { atlas } = await load(`{"frames": {"a": ${frame()}, "b": ${frame()}}, "animations": {"go": ["b", "a"]},
    "anims": [{"key": "go", "repeat": -1, "frames": [{"frame": "a", "duration": 5}]}]}`);
  expect(atlas.animations).toEqual([{ name: 'go', direction: 'forward', frames: [{ region: 1 }, { region: 0 }] }]);
});

test("someone's own Phaser animations are kept, and ours still come back beside them", async () => {
  const theirs = [{ key: 'idle', delay: 5, frames: [{ key: 'hero', frame: 'a' }] }];
  const { atlas } = await load(`{"frames": {"a": ${frame()}}, "anims": ${JSON.stringify(theirs)}}`);
  const animations = [{ name: 'go', direction: 'reverse' as const, frames: [{ region: 0, duration: 7 }] }];
  const text = serializeAtlas({ ...atlas, animations }, '/a/sheet.json').files[0].content;
  expect(JSON.parse(text).anims).toEqual(theirs);
  expect((await load(text)).atlas.animations).toEqual(animations);
});

test('a repeated name is never written', () => {
  const { files, notices } = serializeAtlas(
    buildAtlas(
      '/a',
      ['a.png', 'a.png', 'a_2.png'].map((name) => square(name)),
    ).atlas,
    '/a/x.json',
  );
  expect(Object.keys(JSON.parse(files[0].content).frames)).toEqual(['a.png', 'a_3.png', 'a_2.png']);
  expect(notices).toEqual([expect.stringContaining('"a.png" to "a_3.png"')]);
});

test('the pages of a multipack go back to their own files, unless saved under a new name', async () => {
  const part = (name: string, other: string) =>
    `{"frames": {"${name}": ${frame()}}, "meta": {"image": "sheet.png", "related_multi_packs": ["${other}"]}}`;
  const files = memoryFiles({
    '/a/one.json': part('a', 'two.json'),
    '/a/two.json': part('b', 'one.json'),
    '/a/sheet.png': sheet(),
  });
  const { atlas, sources } = await loadAtlas('/a/one.json', files);
  expect(serializeAtlas(atlas, '/a/one.json').files.map(({ path }) => path)).toEqual(sources);
  expect(serializeAtlas(atlas, '/a/copy.json').files.map(({ path }) => path)).toEqual([
    '/a/copy.json',
    '/a/copy-1.json',
  ]);
});

test('only a JSON hash is saved in place', async () => {
  const files = memoryFiles({ '/a/x.json': '' });
  expect(await savePathFor('/a/x.json', 'json', files)).toBe('/a/x.json');
  expect(await savePathFor('/a/x.json', 'json-array', files)).toBe('/a/x-atlas.json');
  expect(await savePathFor('/a/y.tscn', 'godot', files)).toBe('/a/y.json');
});

test("frames turned libGDX's way are saved upright, on a page with a free name", async () => {
  const files = memoryFiles({ '/a/sheet.atlas': fixture('Spine 4 turned by 90').text, '/a/sheet.png': sheet(270) });
  const ready = await readyToSave((await loadAtlas('/a/sheet.atlas', files)).atlas, '/a/sheet.json', files);
  expect(ready.pages.map(({ path }) => path)).toEqual(['/a/sheet-upright.png']);
  files.write([...ready.pages, ...serializeAtlas(ready.atlas, '/a/sheet.json').files]);
  const back = await loadSprites('/a/sheet.json', files);
  expect(back.atlas.regions.map(({ rotation }) => rotation)).toEqual([0, 0]);
  expect(fingerprints(back.sprites)).toEqual(fingerprints(expectedSprites));
});

test('libGDX gets indexes for an animation, and a message for a name that it cannot hold', async () => {
  const frames = [{ region: 0 }, { region: 1 }];
  const { atlas, contents } = buildAtlas(
    '/a',
    ['run_0', 'run_1', 'button_10', 'ui:ok'].map((name) => square(name)),
    [{ name: 'run', direction: 'forward', frames }],
  );
  const { files, notices } = await exportAtlas(atlas, '/a/x.atlas', 'libgdx', memoryFiles(contents));
  expect(files[0].content).toMatch(/\nrun\nindex:0\n.*\nrun\nindex:1\n.*\nbutton_10\nbounds.*\nui_ok\n/);
  expect(notices).toEqual([expect.stringContaining('"ui:ok" to "ui_ok"')]);
});

test('premultiplied pages stay so where the engine is told, and are straightened elsewhere', async () => {
  const files = memoryFiles({ '/a/p.png': paint(1, 1, () => [64, 32, 0, 128]) });
  const { atlas } = await loadAtlas('/a/p.atlas', files, { text: 'p.png\npma:true\ndot\nbounds:0,0,1,1\n' });
  const pixel = async (format: 'cocos' | 'json') => {
    files.write((await exportAtlas(atlas, `/${format}/x.txt`, format, files)).files);
    const back = await loadSprites(`/${format}/x.txt`, files);
    return [back.atlas.pages[0].premultiplied, pixelAt(back.sprites.get('dot')!, 0, 0)];
  };
  expect(await pixel('cocos')).toEqual([true, [64, 32, 0, 128]]);
  expect(await pixel('json')).toEqual([undefined, [128, 64, 0, 128]]);
});

test("Godot's paths start at the project", async () => {
  const { atlas, contents } = buildAtlas('/game/art', [square('a')]);
  const { files } = await exportAtlas(
    atlas,
    '/game/art/x.tres',
    'godot',
    memoryFiles({ ...contents, '/game/project.godot': '' }),
  );
  expect(files.map(({ content }) => content)).toEqual([expect.stringContaining('path="res://art/source0.png"')]);
});
