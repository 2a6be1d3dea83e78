import { join } from 'pathe';
import { trimOf, type Atlas } from '../atlas/model';
import { spriteImage, unpremultiplied } from '../atlas/pixels';
import type { FileSource } from '../files';
import { checkImageSize } from '../limits';
import type { Exported } from './export';
import { checkOnPages, checkReplacesNone } from './guards';
import { folded, listedChanges, uniqueNames, withoutImageExtension } from './names';

/** Of the 255 bytes that a file name may have, this leaves room for a number and a temporary suffix. */
const MOST_BYTES = 200;
const DEEPEST = 16;

function clipped(part: string): string {
  let [bytes, end] = [0, 0];
  for (const character of part) {
    bytes += character.length > 1 ? 4 : character < '\x80' ? 1 : character < '\u0800' ? 2 : 3;
    if (bytes > MOST_BYTES) break;
    end += character.length;
  }
  return part.slice(0, end);
}

/** One part of a path, legal on Windows, macOS and Linux alike. */
function safePart(part: string): string {
  return clipped(part)
    .replace(/[<>:"|?*\0-\x1f\p{Surrogate}]|[. ]$|^$/gu, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
}

/** A frame's file below the output folder. Slashes make folders, but nothing leads out. */
function fileName(name: string): string {
  const parts = withoutImageExtension(name).split(/[\\/]/);
  const last = parts.pop() ?? '';
  // A folder named like a frame's file would collide with it, and tools act on what is in a .git.
  const folders = parts
    .filter((part) => !/^\.{0,2}$/.test(part))
    .map((part) => safePart(part).replace(/\.(png|git)$/i, '_$1'));
  return [...folders.slice(0, DEEPEST), `${safePart(last)}.png`].join('/');
}

export interface UnpackOptions {
  /** The data files: the first is named in errors, and none is replaced. */
  sources: readonly string[];
  keepPremultiplied?: boolean;
}

/** One PNG for each frame, upright and at its untrimmed size. */
export async function unpackAtlas(
  atlas: Atlas,
  folder: string,
  files: FileSource,
  options: UnpackOptions,
): Promise<Exported> {
  const { pages, regions } = atlas;
  checkOnPages(atlas, options.sources[0]);
  for (const { sourceWidth, sourceHeight } of regions.map(trimOf))
    checkImageSize(options.sources[0], { width: sourceWidth, height: sourceHeight });
  const names = uniqueNames(
    regions.map(({ name }) => fileName(name)),
    folded,
  );
  const paths = names.map((name) => join(folder, name));
  await checkReplacesNone(paths, [...pages.map(({ image }) => image), ...options.sources], files);
  const straightens = pages.map(({ premultiplied }) => premultiplied && !options.keepPremultiplied);
  const images = await Promise.all(pages.map(({ image }) => files.readImage(image)));
  const straight = images.map((image, index) => (straightens[index] ? unpremultiplied(image) : image));
  const expected = regions.map(({ name }) => `${withoutImageExtension(name)}.png`);
  const changes = listedChanges(expected, names);
  return {
    // Cut when asked for: untrimmed, the frames together can be many times the size of the pages.
    files: regions.map((region, index) => ({
      path: paths[index],
      get content() {
        return spriteImage(straight[region.page], region);
      },
    })),
    notices: [
      ...(changes ? [`renamed files that would clash or be unsafe: ${changes}`] : []),
      ...(straightens.includes(true)
        ? ['the pages have premultiplied alpha; the frames were given straight alpha']
        : []),
    ],
  };
}
