import { resolve } from 'pathe';
import { unpackAtlas } from '../../core/formats/unpack';
import { writeOutputs } from '../../host/outputs';
import type { AtlasOptions } from '../commands/atlas';
import { accessTo } from '../inputs';
import { warn, withShortPaths } from '../report';
import { openAtlas } from './open-atlas';

export async function unpack(path: string, options: AtlasOptions): Promise<void> {
  const { atlas, sources, files } = await openAtlas(path, options);
  const folder = resolve(options.output);
  const unpacked = await unpackAtlas(atlas, folder, files, { sources, keepPremultiplied: options.keepPremultiplied });
  // A link already in the folder could lead a frame's name out of it.
  const writable = accessTo([], [folder, ...(options.allow ?? [])]);
  for (const file of unpacked.files) writable.check(file.path);
  await writeOutputs(unpacked.files);
  unpacked.notices.forEach(warn);
  const count = unpacked.files.length;
  console.log(`${count} ${count === 1 ? 'frame' : 'frames'} in ${withShortPaths(folder)}`);
}
