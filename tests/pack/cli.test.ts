import { spawn } from 'node:child_process';
import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { formatNames, formats } from '../../src/core/formats/formats';
import { bin, fragsheet } from '../support/cli';
import { pngBytes, readPng, tempFolder, writeFiles, type Files } from '../support/files';
import { expectedOf, inFolder, readJson, readSheets, restoreAll, snapshot, sprite, visible } from './support';

const sprites = {
  'hero/run_1.png': sprite(1, 30, 14, 2),
  'hero/run_2.png': sprite(2, 13, 31, 1),
  'hero/run_10.png': sprite(3, 9, 28),
  'coin.png': sprite(4, 33, 8),
  'copy of coin.png': sprite(4, 33, 8),
};

function project(extra: Files = {}) {
  const folder = tempFolder({ ...inFolder('art', sprites), ...extra });
  const run = (line: string) => fragsheet(line.split(' '), folder);
  const succeed = async (line: string) => {
    const result = await run(line);
    expect(result, result.stderr).toMatchObject({ code: 0 });
    return result;
  };
  return { folder, run, succeed };
}

test('packs a folder, passing over other files, with animations in natural order', async () => {
  const { folder, succeed } = project({ 'art/notes.txt': 'x', 'art/._coin.png': 'junk', 'art/.git/a.png': 'junk' });
  const { stdout, stderr } = await succeed('pack art -o out/ui.json');
  expect(stdout).toMatch(/^out\/ui.json: 5 sprites \(4 distinct\) on \d+x\d+, [\d.]+% full/);
  expect(stderr).toBe('');
  expect(readdirSync(`${folder}/out`)).toEqual(['ui.json', 'ui.png']);
  expect(restoreAll(`${folder}/out/ui.json`)).toEqual(expectedOf(sprites));
  const { animations } = readJson(`${folder}/out/ui.json`);
  expect(animations).toEqual({ 'hero/run': ['hero/run_1.png', 'hero/run_2.png', 'hero/run_10.png'] });
});

test('the same files in another order, or from a project, give the same bytes', async () => {
  const pack = { inputs: ['art\\hero', 'art/coin.png'], output: 'c/ui.json', rotate: true, padding: 9 };
  const { folder, succeed } = project({ 'game.fragsheet.json': JSON.stringify({ version: 1, pack }) });
  await succeed('pack art/hero art/coin.png -o a/ui.json --rotate --padding 1');
  await succeed('pack art/coin.png art/hero/run_2.png art/hero -o b/ui.json --rotate --padding 1');
  await succeed('pack game.fragsheet.json --padding 1');
  expect(snapshot(`${folder}/b`)).toEqual(snapshot(`${folder}/a`));
  expect(snapshot(`${folder}/c`)).toEqual(snapshot(`${folder}/a`));
});

test.each(formatNames.filter((name) => formats[name].reader))('%s output unpacks to the same sprites', async (name) => {
  const { folder, succeed } = project({ 'project.godot': '' });
  const { extension, turn } = formats[name];
  await succeed(`pack art -o out/ui${extension} --format ${name}${turn ? ' --rotate' : ''}`);
  await succeed(`unpack out/ui${extension} -o frames`);
  const frames = Object.keys(snapshot(`${folder}/frames`)).filter((file) => file.endsWith('.png'));
  expect(frames.map((file) => visible(readPng(`${folder}/frames/${file}`))).sort()).toEqual(
    Object.values(sprites).map(visible).sort(),
  );
});

test('rotation is refused where it cannot be held, and JSON says that Phaser cannot draw it', async () => {
  const { folder, run, succeed } = project();
  for (const name of ['phaser-multi', 'godot', 'aseprite']) {
    expect(await run(`pack art -o out/ui --format ${name} --rotate`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('refuses rotation'),
    });
  }
  expect(existsSync(`${folder}/out`)).toBe(false);
  expect((await succeed('pack art -o ui.json --rotate')).stderr).toContain('Phaser');
});

test('awkward names round-trip as text', async () => {
  const names = ['герой.png', '英雄.png', "it's a <b> & c.png", '__proto__/constructor.png', 'UPPER.PNG', '7.png'];
  const files = Object.fromEntries(
    [...names, ...(process.platform === 'win32' ? [] : ['a:"b".png'])].map((name, seed) => [name, sprite(seed)]),
  );
  const { folder, succeed } = project(inFolder('odd', files));
  await succeed('pack odd -o ui.json');
  expect(restoreAll(`${folder}/ui.json`)).toEqual(expectedOf(files));
});

test('several pages each shrink, and those that a later pack does not need are removed', async () => {
  const { folder, succeed } = project();
  await succeed('pack art -o art/ui.json --max-size 40');
  const sheets = readSheets(`${folder}/art/ui.json`);
  expect(sheets.map(({ frames }) => Object.keys(frames).length)).toEqual([3, 2]);
  expect(sheets[1].meta.size).toEqual({ w: 33, h: 8 });
  expect((await succeed('pack art -o art/ui.json')).stderr).toBe('');
  expect(restoreAll(`${folder}/art/ui.json`)).toEqual(expectedOf(sprites));
  expect(readdirSync(`${folder}/art`).filter((name) => name.startsWith('ui'))).toEqual(['ui.json', 'ui.png']);
});

test("another pack's page is passed over in a folder, with a warning, and packed when it is named", async () => {
  const { folder, succeed } = project();
  await succeed('pack art -o art/first.json');
  expect((await succeed('pack art -o ui.json')).stderr).toContain('art/first.png: passed over');
  expect(restoreAll(`${folder}/ui.json`)).toEqual(expectedOf(sprites));
  await succeed('pack art/first.png ui.png -o ui.json');
  expect([...restoreAll(`${folder}/ui.json`).keys()]).toEqual(['first.png']);
});

test('scaled variants and WebP pages, written among the sprites, are not packed again', async () => {
  const { folder, succeed } = project();
  const line = 'pack art -o art/ui.json --scale 1,0.5 --scale 2 --image-format webp';
  await succeed(line);
  const first = snapshot(folder);
  await succeed(line);
  expect(snapshot(folder)).toEqual(first);
  const half = readJson(`${folder}/art/ui@0.5x.json`);
  expect([half.meta.image, Number(half.meta.scale)]).toEqual(['ui@0.5x.webp', 0.5]);
  expect(half.frames['hero/run_1.png'].sourceSize).toEqual({ w: 15, h: 7 });
  expect(readJson(`${folder}/art/ui@2x.json`).frames['coin.png'].sourceSize).toEqual({ w: 66, h: 16 });
});

test('a repacked atlas keeps its names, pivots, nine-slice and animations', async () => {
  const frame = (x: number, more = {}) => ({ frame: { x, y: 0, w: 12, h: 20 }, ...more });
  const borders = { left: 2, top: 3, right: 4, bottom: 5 };
  const frames = {
    walk: frame(0, { anchor: { x: 0.25, y: 1 } }),
    'panel 1': frame(30, { borders }),
    'panel 2': frame(48),
  };
  const sheet = { frames, animations: { go: ['walk', 'panel 2', 'walk'] }, meta: { image: 'sheet.png' } };
  const { folder, run, succeed } = project({ 'sheet.png': sprite(8, 60, 20, 3), 'sheet.json': JSON.stringify(sheet) });
  await succeed('pack sheet.json -o tight.json --rotate');
  const tight = readJson(`${folder}/tight.json`);
  expect(tight.animations).toEqual(sheet.animations);
  expect(tight.frames).toMatchObject({
    walk: { anchor: { x: 0.25, y: 1 }, trimmed: true },
    'panel 1': { borders, trimmed: false, rotated: false },
  });
  await succeed('unpack sheet.json -o before');
  expect([...restoreAll(`${folder}/tight.json`)]).toEqual(
    Object.keys(frames)
      .sort()
      .map((name) => [name, visible(readPng(`${folder}/before/${name}.png`))]),
  );
  expect(await run('pack sheet.json -o sheet.xml')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('sheet.png: is an input'),
  });
});

const outside = JSON.stringify({ version: 1, pack: { inputs: ['own'], output: '../ui.json' } });

test.each<[string, Files, string]>([
  ['pack art -o ui.json', { 'art/bad.png': pngBytes(sprite(1)).subarray(0, 60) }, 'art/bad.png: is a damaged image'],
  ['pack art -o ui.json --max-size 32', {}, 'art/coin.png: is 33x8, larger than the 32x32 page'],
  ['pack art -o art/coin.json', {}, 'art/coin.png: is an input'],
  ['pack art more -o ui.json', { 'more/coin.png': sprite(9) }, 'has the same frame name, "coin.png"'],
  ['pack art gone -o ui.json', {}, 'gone: no such file or folder'],
  ['pack gone -o ui.json --watch', {}, 'gone: no such file or folder'],
  ['pack texts -o ui.json', { 'texts/a.txt': '' }, 'texts: there are no PNG, JPEG or WebP sprites'],
  ['pack art -o ui.png', {}, 'such as ui.json'],
  [
    'pack sub/a.fragsheet.json',
    { 'sub/a.fragsheet.json': outside, 'sub/own/a.png': sprite(1) },
    'lies outside the opened folder',
  ],
])('%s fails by name and leaves the earlier output whole', async (line, files, message) => {
  const { folder, run, succeed } = project();
  await succeed('pack art -o ui.json');
  writeFiles(folder, files);
  const before = snapshot(folder);
  const { code, stderr } = await run(line);
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  expect(snapshot(folder)).toEqual(before);
});

test.each([
  'pack art',
  'pack art -o a.json --padding -1',
  'pack art -o a.json --scale 0',
  'pack art -o a.json --format gif',
])('%s is a wrong call', async (line) => expect((await project().run(line)).code).toBe(2));

test('links are followed within the folder, never in a circle, and out of it only with --allow', async ({ skip }) => {
  skip(process.platform === 'win32', 'needs symbolic links');
  const { folder, run, succeed } = project({ 'private/photo.png': sprite(7) });
  symlinkSync('..', `${folder}/art/hero/up`);
  symlinkSync('../private/photo.png', `${folder}/art/photo.png`);
  expect((await run('pack art -o ui.json')).stderr).toContain('art/photo.png: lies outside');
  await succeed('pack art -o ui.json --allow private');
  expect(restoreAll(`${folder}/ui.json`)).toEqual(expectedOf({ ...sprites, 'photo.png': sprite(7) }));
});

test('--watch follows changed, added, broken and removed sprites, and ends with the bytes of a fresh pack', async () => {
  const { folder, succeed } = project();
  const watcher = spawn(process.execPath, [bin, 'pack', 'art', '-o', 'art/ui.json', '--watch'], { cwd: folder });
  onTestFinished(() => void watcher.kill());
  let stderr = '';
  watcher.stderr.on('data', (text: Buffer) => (stderr += text.toString()));
  const patiently = { timeout: 30_000 };
  const holds = (files: typeof sprites) =>
    expect.poll(() => restoreAll(`${folder}/art/ui.json`), patiently).toEqual(expectedOf(files));
  await holds(sprites);

  const changed = { ...sprites, 'coin.png': sprite(20, 33, 8), 'new/deep/gem.png': sprite(21) };
  writeFiles(`${folder}/art`, { 'coin.png': changed['coin.png'], 'new/deep/gem.png': sprite(21) });
  await holds(changed);
  writeFiles(`${folder}/art`, { 'new/deep/gem.png': 'half saved' });
  await expect.poll(() => stderr, patiently).toContain('gem.png: is not a PNG');
  await holds(changed);
  rmSync(`${folder}/art/new`, { recursive: true });
  await holds({ ...sprites, 'coin.png': changed['coin.png'] });

  await succeed('pack art -o fresh/ui.json');
  await expect.poll(() => snapshot(`${folder}/art`), patiently).toMatchObject(snapshot(`${folder}/fresh`));
});
