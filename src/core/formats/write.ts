import { basename, extname } from 'pathe';
import type { Atlas } from '../atlas/model';
import type { FileSource } from '../files';
import { folderHolding } from './folders';
import type { Format, Written } from './format';
import { formats, type FormatName } from './formats';
import { lossesIn } from './losses';
import { listed, listedChanges, pagePath, uniqueNames } from './names';

export { pagePath };

/** Repeated names are never written: an engine would keep one of the two, or throw. */
function withSafeNames<Named extends { name: string }>(items: Named[], format: Format, notices: Set<string>): Named[] {
  const before = items.map(({ name }) => name);
  const after = uniqueNames(format.safeName ? before.map(format.safeName) : before);
  const changes = listedChanges(before, after);
  if (!changes) return items;
  notices.add(`renamed what shares a name, or has one that ${format.label} cannot hold: ${changes}`);
  return items.map((item, index) => ({ ...item, name: after[index] }));
}

export interface Placement {
  /** One for each page where the format needs that; named after the first when absent. */
  paths?: string[];
  root?: string;
}

/** The data files of an atlas whose regions are turned and trimmed as the format allows. */
export function writeFiles(atlas: Atlas, path: string, format: Format, placement: Placement = {}): Written {
  const pagePaths =
    placement.paths ?? atlas.pages.map((_, index) => (index ? pagePath(path, index, extname(path)) : path));
  const paths = format.pages === 'together' ? [path] : pagePaths;
  const notices = new Set(lossesIn(atlas, format));
  if (format.pages === 'single' && paths.length > 1)
    notices.add(`${format.label} holds one page a file: load ${listed(paths.map((each) => basename(each)))}`);
  const regions = withSafeNames(atlas.regions, format, notices);
  const animations = format.holds.includes('animations') ? withSafeNames(atlas.animations, format, notices) : [];
  const files = paths.map((each, page) => {
    const target = { path: each, paths, root: placement.root, notice: (message: string) => void notices.add(message) };
    return { path: each, content: format.write({ ...atlas, regions, animations }, target, page) };
  });
  return { files, notices: [...notices] };
}

/** Like `exportAtlas`, for an atlas that already fits the format: no page is read or written. */
export async function writeAtlas(
  atlas: Atlas,
  path: string,
  name: FormatName,
  files: Pick<FileSource, 'exists'>,
): Promise<Written> {
  const format = formats[name];
  const root = format.rootMarker === undefined ? undefined : await folderHolding(format.rootMarker, path, files);
  return writeFiles(atlas, path, format, { root });
}
