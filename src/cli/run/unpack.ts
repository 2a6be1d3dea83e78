import { lstatSync } from 'node:fs';
import { dirname, resolve } from 'pathe';
import { unpackAtlas } from '../../core/formats/unpack';
import { fileError } from '../../host/file-errors';
import { writeOutputs } from '../../host/outputs';
import type { AtlasOptions } from '../commands/atlas';
import { accessTo } from '../inputs';
import { warn, withShortPaths } from '../report';
import { openAtlas } from './open-atlas';

function isLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function unpack(path: string, options: AtlasOptions): Promise<void> {
  const { atlas, sources, files } = await openAtlas(path, options);
  const folder = resolve(options.output);
  const unpacked = await unpackAtlas(atlas, folder, files, { sources, keepPremultiplied: options.keepPremultiplied });
  // A link already in the folder could lead a frame's name out of it.
  const writable = accessTo([], [folder, ...(options.allow ?? [])]);

  const paths = unpacked.files.map((file) => file.path);
  for (const each of new Set(paths.map((file) => (isLink(file) ? file : dirname(file))))) writable.check(each);
  await writeOutputs(unpacked.files);
  unpacked.notices.forEach(warn);
  const count = unpacked.files.length;
  console.log(`${count} ${count === 1 ? 'frame' : 'frames'} in ${withShortPaths(folder)}`);
}
