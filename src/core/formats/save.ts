import { dirname } from 'pathe';
import type { Atlas } from '../atlas/model';
import { withoutExtension } from '../file-kinds';
import type { FileSource } from '../files';
import type { Written } from './format';
import type { FormatName } from './formats';
import { jsonHash } from './json/json';
import { pagePath, uniqueNames } from './names';
import { writeFiles } from './write';

/** A page that came from a file beside `path` goes back to it, unless the atlas is being saved under a new name. */
function dataPaths({ pages }: Atlas, path: string): string[] {
  const inPlace = pages.some(({ dataFile }) => dataFile === path);
  const paths = pages.map(({ dataFile }, index) => {
    if (index === 0) return path;
    const keeps = inPlace && dataFile !== undefined && dataFile !== path && dirname(dataFile) === dirname(path);
    return keeps ? dataFile : pagePath(path, index, '.json');
  });
  return uniqueNames(paths);
}

/** What Save writes: the `json` format, with everything that the editor can set. Further pages get a file each. */
export function serializeAtlas(atlas: Atlas, path: string): Written {
  return writeFiles(atlas, path, jsonHash, { paths: dataPaths(atlas, path) });
}

/** Only a JSON hash is saved in place. Anything else gets a new file beside it, so that it is never rewritten. */
export async function savePathFor(
  path: string,
  format: FormatName,
  files: Pick<FileSource, 'exists'>,
): Promise<string> {
  if (format === 'json') return path;
  const stem = withoutExtension(path);
  for (let attempt = 0; ; attempt++) {
    const candidate = `${stem}${attempt === 0 ? '' : '-atlas'}${attempt < 2 ? '' : attempt}.json`;
    if (!(await files.exists(candidate))) return candidate;
  }
}
