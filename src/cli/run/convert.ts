import { resolve } from 'pathe';
import { exportAtlas } from '../../core/formats/export';
import { formatForPath } from '../../core/formats/formats';
import { writeOutputs } from '../../host/outputs';
import type { AtlasOptions } from '../commands/atlas';
import { warn, withShortPaths } from '../report';
import { openAtlas } from './open-atlas';

export async function convert(path: string, options: AtlasOptions): Promise<void> {
  const { atlas, sources, files } = await openAtlas(path, options);
  const output = resolve(options.output);
  const exported = await exportAtlas(atlas, output, options.format ?? formatForPath(output), files, sources);
  await writeOutputs(exported.files);
  exported.notices.forEach(warn);
  for (const file of exported.files) console.log(withShortPaths(file.path));
}
