import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fragsheet } from '../support/cli';
import { readPng, tempFolder, writeFiles } from '../support/files';
import { expectedSprites, fixture, sheet } from './fixtures';
import { fingerprints } from './support';

const spine = { 'sheet.atlas': fixture('Spine 4 turned by 90').text, 'sheet.png': sheet(270) };
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(`${folder}/${name}`).isFile())
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
const named = (names: string[]) => ({
  'sheet.json': JSON.stringify({
    frames: names.map((filename) => ({ filename, frame: { x: 1, y: 1, w: 4, h: 3 } })),
    meta: { image: 'sheet.png' },
  }),
  'sheet.png': sheet(),
});

test('convert writes new pages where the turn differs, and unpack gives the sprites back', async () => {
  const folder = tempFolder(spine);
  const converted = await fragsheet(['convert', 'sheet.atlas', '-o', 'out/ui.plist'], folder);
  expect(converted).toMatchObject({
    code: 0,
    stdout: 'out/ui.plist\nout/ui.png\n',
    stderr: expect.stringContaining('turns frames another way'),
  });
  expect(await fragsheet(['unpack', 'out/ui.plist', '-o', 'frames'], folder)).toEqual({
    code: 0,
    stdout: '2 frames in frames\n',
    stderr: '',
  });
  const sprites = filesIn(`${folder}/frames`).map(
    (name) => [name.replace('.png', ''), readPng(`${folder}/frames/${name}`)] as const,
  );
  expect(fingerprints(sprites)).toEqual(fingerprints(expectedSprites));
});

test.each(['sheet.json', 'SHEET.json', 'alias.json', 'here/sheet.json'])(
  'convert to %s does not replace the source image',
  async (output) => {
    const folder = tempFolder(spine);
    symlinkSync('sheet.png', `${folder}/alias.png`);
    symlinkSync('.', `${folder}/here`);
    const before = readFileSync(`${folder}/sheet.png`);
    expect(await fragsheet(['convert', 'sheet.atlas', '-o', output], folder)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('sheet.png: is an input'),
    });
    expect(readFileSync(`${folder}/sheet.png`).equals(before)).toBe(true);
    expect(existsSync(`${folder}/${output}`)).toBe(false);
  },
);

test('convert beside the source uses its image when no new page is needed', async () => {
  const folder = tempFolder(named(['a']));
  expect(await fragsheet(['convert', 'sheet.json', '-o', 'sheet.xml', '--format', 'andengine'], folder)).toMatchObject({
    code: 0,
    stdout: 'sheet.xml\n',
  });
  expect(readFileSync(`${folder}/sheet.xml`, 'utf8')).toContain('file="sheet.png"');
  expect((await fragsheet(['convert', 'sheet.json', '-o', 'sheet.json'], folder)).code).toBe(1);
  expect((await fragsheet(['convert', 'sheet.json', '-o', 'x', '--format', 'gif'], folder)).code).toBe(2);
});

test.each(['convert', 'unpack'])('%s fails on a frame off its page, naming it', async (command) => {
  const folder = tempFolder({ ...spine, 'sheet.atlas': spine['sheet.atlas'].replace('10, 2,', '31, 2,') });
  expect(await fragsheet([command, 'sheet.atlas', '-o', 'out/x'], folder)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: sheet.atlas: frame "герой" lies off its page.*\n$/),
  });
  expect(existsSync(`${folder}/out`)).toBe(false);
});

test('unpack gives every name a file of its own, inside the folder', async () => {
  const names = [
    'hero/run_01.png',
    '../../up',
    '/root',
    'C:\\x\\y',
    'same',
    'same',
    'SAME.png',
    'a?b*',
    'nul',
    '',
    '..',
    'same.png/inner',
    '英'.repeat(200),
  ];
  const folder = tempFolder(named(names));
  const { code, stderr } = await fragsheet(['unpack', 'sheet.json', '-o', 'a/b/out'], folder);
  expect([code, stderr]).toEqual([0, expect.stringContaining('"../../up.png" to "up.png"')]);
  const expected = [
    'hero/run_01',
    'up',
    'root',
    'C_/x/y',
    'same',
    'same_2',
    'SAME_3',
    'a_b_',
    'nul_',
    '_',
    '._',
    'same_png/inner',
    '英'.repeat(66),
  ];
  expect(filesIn(folder)).toEqual([...expected.map((name) => `a/b/out/${name}.png`), 'sheet.json', 'sheet.png'].sort());
});

test('unpack neither replaces the page nor follows a link out of the folder', async () => {
  const folder = tempFolder({ ...named(['sheet']), 'out/keep': '' });
  expect(await fragsheet(['unpack', 'sheet.json', '-o', '.'], folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('sheet.png: is an input'),
  });
  const elsewhere = tempFolder();
  symlinkSync(elsewhere, `${folder}/out/link`);
  writeFiles(folder, named(['link/a']));
  expect((await fragsheet(['unpack', 'sheet.json', '-o', 'out'], folder)).code).toBe(1);
  expect(filesIn(elsewhere)).toEqual([]);
});

test('--image gives a C table its page', async () => {
  const folder = tempFolder({ 'src/table.c': '{1,1,4,3},', 'art/page.png': sheet() });
  expect(await fragsheet(['unpack', 'src/table.c', '-o', 'out'], folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('names no image'),
  });
  expect((await fragsheet(['unpack', 'src/table.c', '--image', 'art/page.png', '-o', 'out'], folder)).code).toBe(0);
  expect(readPng(`${folder}/out/sprite_0.png`)).toEqual(expectedSprites.get('plain'));
});

test('gcc compiles the C header, and its names and UVs are right', async ({ skip }) => {
  if (spawnSync('gcc', ['--version']).error) skip('gcc is not installed');
  const names = ['count', 'a b', 'a-b', '*/ "x" \\ ??/', 'герой', '1\n2', 'int'];
  const main = `#include <stdio.h>\n#include "8 bit.h"\n#include "second.h"
int main(void) {
  int i;
  for (i = 0; i < SHEET8_BIT_ATLAS_COUNT; i++) printf("%s|", sheet8_bit_atlas_names[i]);
  printf("%d %g %g", sheet8_bit_atlas[SHEET8_BIT_ATLAS_INT].width, sheet8_bit_atlas_uvs[0].left, second_atlas_uvs[0].bottom);
  return 0;
}\n`;
  const folder = tempFolder({ ...named(names), 'main.c': main });
  for (const header of ['8 bit.h', 'second.h'])
    expect((await fragsheet(['convert', 'sheet.json', '-o', header], folder)).code).toBe(0);
  const compiled = spawnSync('gcc', ['-std=c89', '-pedantic', '-Wall', '-Wextra', '-Werror', 'main.c', '-o', 'main'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(compiled.stderr).toBe('');
  expect(spawnSync(`${folder}/main`, { encoding: 'utf8' }).stdout.replace('\r', '')).toBe(
    `${names.join('|')}|4 0.03125 0.25`,
  );
});
