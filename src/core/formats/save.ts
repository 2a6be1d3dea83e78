import { dirname } from 'pathe';
import type { Atlas, Page } from '../atlas/model';
import { withoutExtension } from '../file-kinds';
import type { FileSource, OutputFile } from '../files';
import type { Written } from './format';
import type { FormatName } from './formats';
import { jsonHash } from './json/json';
import { pagePath, uniqueNames } from './names';
import { onNewPages } from './new-pages';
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

/**
 * JSON cannot say that a frame is turned libGDX's way. Such an atlas comes back upright on new `pages`, which take
 * free names beside `path` and must be written with it. Any other comes back as it is.
 */
export async function readyToSave(
  atlas: Atlas,
  path: string,
  files: FileSource,
): Promise<{ atlas: Atlas; pages: OutputFile[] }> {
  if (atlas.regions.every(({ rotation }) => rotation === 0 || rotation === jsonHash.turn)) return { atlas, pages: [] };
  const images = await Promise.all(atlas.pages.map(({ image }) => files.readImage(image)));
  const laidOut = onNewPages(atlas, images, path, jsonHash);
  const pages: Page[] = [];
  for (const [index, page] of laidOut.atlas.pages.entries())
    pages.push({ ...page, image: await freePath(pagePath(path, index, ''), '-upright', '.png', files) });
  return {
    atlas: { ...laidOut.atlas, pages },
    pages: laidOut.images.map((content, index) => ({ path: pages[index].image, content })),
  };
}

async function freePath(
  stem: string,
  suffix: string,
  extension: string,
  files: Pick<FileSource, 'exists'>,
): Promise<string> {
  for (let attempt = 0; ; attempt++) {
    const candidate = `${stem}${attempt === 0 ? '' : suffix}${attempt < 2 ? '' : attempt}${extension}`;
    if (!(await files.exists(candidate))) return candidate;
  }
}

/** Only a JSON hash is saved in place. Anything else gets a new file beside it, so that it is never rewritten. */
export async function savePathFor(
  path: string,
  format: FormatName,
  files: Pick<FileSource, 'exists'>,
): Promise<string> {
  return format === 'json' ? path : freePath(withoutExtension(path), '-atlas', '.json', files);
}
