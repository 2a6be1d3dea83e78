import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename } from 'pathe';
import { afterAll, expect } from 'vitest';
import { prepareExport } from '../../src/cli/run/export';
import { Headless } from '../../src/cli/run/headless';
import type { TargetName } from '../../src/core/export/target-list';
import type { RgbaImage } from '../../src/core/image/image';
import { Access } from '../../src/host/access';
import { diskSource } from '../../src/host/disk-source';
import { writeOutputs } from '../../src/host/outputs';
import { repository, tempFolder, type Files } from '../support/files';
import { differingPixels } from '../support/renderer';

/** `fragsheet export`, in one browser for a whole test file. The first of `files` is the input, and the output lies beside it. */
export function sharedExporter() {
  const access = new Access();
  for (const folder of [tmpdir(), repository]) access.allow(folder);
  const headless = new Headless(access);
  afterAll(() => headless.close());
  return async (given: Files | string, to: TargetName) => {
    const folder = tempFolder(typeof given === 'string' ? {} : given);
    const input = typeof given === 'string' ? given : `${folder}/${Object.keys(given)[0]}`;
    access.open(input);
    const { files, notices } = await prepareExport(
      input,
      { to, output: `${folder}/out` },
      diskSource(access),
      headless,
    );
    await writeOutputs(files);
    const names = files.map(({ path }) => basename(path));
    return { folder, notices, names, read: (name = names[0]) => readFileSync(`${folder}/out/${name}`, 'utf8') };
  };
}

/** A nearest sample that falls on a texel's very edge may go either way, so one pixel in a hundred may differ. */
export function expectSamePicture(actual: RgbaImage, expected: RgbaImage, name?: string) {
  expect(new Set(expected.data).size).toBeGreaterThan(8);
  expect(differingPixels(actual, expected, 3), name).toBeLessThanOrEqual((expected.width * expected.height) / 100);
}
