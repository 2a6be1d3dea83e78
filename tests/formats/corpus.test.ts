import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportAtlas } from '../../src/core/formats/export';
import { formatNames, formats } from '../../src/core/formats/formats';
import { Access } from '../../src/host/access';
import { diskSource } from '../../src/host/disk-source';
import { corpus, NO_CORPUS } from '../support/files';
import { fingerprints, loadSprites, memoryFiles } from './support';

const root = `${corpus}/atlases`;
const access = new Access();
access.allow(root);
const disk = diskSource(access);

/** The format of each folder, and what occurs once for each frame in its files. */
const kinds: Record<string, [string, RegExp]> = {
  aseprite: ['aseprite', /"frame"/g],
  'cocos-plist': ['cocos', />(frame|textureRect)</g],
  godot4: ['godot', /^region =/gm],
  'json-array': ['json-array', /"frame"/g],
  'json-hash': ['json', /"frame"/g],
  'libgdx-new': ['libgdx', /bounds:/g],
  'libgdx-old': ['libgdx-legacy', /xy:/g],
  sparrow: ['sparrow', /<SubTexture/g],
};

const dataFiles = () =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(json|atlas|xml|plist|tres|tscn)$/.test(name),
  );

test('every atlas opens in its format with all its frames, and comes back from every writer', async ({ skip }) => {
  skip(!corpus, NO_CORPUS);
  expect(dataFiles().length).toBeGreaterThan(0);
  for (const name of dataFiles()) {
    const [format, mark] = kinds[name.split(/[\\/]/)[0]];
    const loaded = await loadSprites(`${root}/${name}`, disk);
    const frames = readFileSync(`${root}/${name}`, 'latin1').replaceAll('\0', '').match(mark)?.length;
    expect([name, loaded.format, loaded.sprites.size]).toEqual([name, format, frames]);
    const pages = await Promise.all(loaded.atlas.pages.map(async ({ image }) => [image, await disk.readImage(image)]));
    const expected = fingerprints(loaded.sprites);
    for (const target of formatNames.filter((each) => formats[each].reader)) {
      const files = memoryFiles(Object.fromEntries(pages));
      files.write((await exportAtlas(loaded.atlas, '/out/atlas.txt', target, files)).files);
      expect(fingerprints((await loadSprites('/out/atlas.txt', files)).sprites), `${name} as ${target}`).toEqual(
        expected,
      );
    }
  }
});

test('the five robot atlases give the same pixels', async ({ skip }) => {
  skip(!corpus, NO_CORPUS);
  const robots = await Promise.all(
    dataFiles().flatMap((name) => (name.includes('robot') ? [loadSprites(`${root}/${name}`, disk)] : [])),
  );
  expect(robots.map(({ sprites }) => sprites.size)).toEqual([12, 12, 12, 12, 12]);
  for (const { sprites } of robots) expect(fingerprints(sprites)).toEqual(fingerprints(robots[0].sprites));
});
