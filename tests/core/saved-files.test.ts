import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAtlas } from '../../src/core/formats/load';
import { parseProject } from '../../src/core/project/project-file';
import { accessTo } from '../../src/cli/inputs';
import { diskSource } from '../../src/host/disk-source';
import { saved, savedAtlas, savedProject } from './saved-content';

// These files are what 0.1 saved. Every later release must open them whole, so they are never written again.

test('a project saved by 0.1 opens whole', () => {
  const path = `${saved}/game.fragsheet.json`;
  expect(parseProject(path, readFileSync(path, 'utf8'))).toMatchObject(savedProject);
});

test('an atlas saved by 0.1 opens whole', async () => {
  const { atlas, notices } = await loadAtlas(`${saved}/hero.json`, diskSource(accessTo([saved])));
  expect(atlas).toMatchObject(savedAtlas);
  expect(notices).toEqual([]);
});
