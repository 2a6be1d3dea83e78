import { basename, dirname } from 'pathe';
import type { Atlas, Region } from '../atlas/model';
import { unpremultiplied } from '../atlas/pixels';
import { InputError } from '../errors';
import type { FileSource, OutputFile } from '../files';
import type { RgbaImage } from '../image/image';
import type { Format } from './format';
import { formats, type FormatName } from './formats';
import { checkOnPages, checkReplacesNone } from './guards';
import { listed, pagePath } from './names';
import { onNewPages } from './new-pages';
import { writeAtlas } from './write';

export interface Exported {
  files: OutputFile[];
  /** What the format could not hold, and why new pages were made. */
  notices: string[];
}

interface Paged {
  atlas: Atlas;
  /** One for each page, or none if the pages are the source's own files. */
  images: RgbaImage[];
  notices: string[];
}

function reasonForNewLayout({ pages, regions }: Atlas, format: Format): string | undefined {
  const some = (test: (region: Region) => unknown): boolean => regions.some(test);
  if (regions.length === 0) return undefined;
  if (some(({ rotation }) => rotation !== 0 && rotation !== format.turn))
    return format.turn === 0 ? 'cannot hold rotated frames' : 'turns frames another way';
  if (!format.trims && some(({ trim }) => trim)) return 'cannot hold trimmed frames';
  if (some((region) => format.storesPlain?.(region) && (region.rotation || region.trim)))
    return 'needs nine-slices upright and untrimmed';
  if (some(({ mesh }) => mesh)) return 'is written without polygons';
  if (some(({ width, height }) => width === 0 || height === 0)) return 'needs a pixel for an empty frame';
  return format.pages === 'single' && pages.length > 1 ? 'holds one page a file' : undefined;
}

/** Pages below the data file's folder are used where they lie if they suit the format; others are written anew. */
async function pagesFor(atlas: Atlas, path: string, format: Format, files: FileSource): Promise<Paged> {
  const reason = reasonForNewLayout(atlas, format);
  const premultiplied = atlas.pages.filter((page) => page.premultiplied).length;
  const straightens =
    premultiplied > 0 && (!format.holds.includes('premultiplied') || premultiplied < atlas.pages.length);
  const folder = dirname(path).replace(/\/?$/, '/');
  if (!reason && !straightens && atlas.pages.every(({ image }) => image.startsWith(folder)))
    return { atlas, images: [], notices: [] };
  const images = await Promise.all(
    atlas.pages.map(async (page) => {
      const image = await files.readImage(page.image);
      return straightens && page.premultiplied ? unpremultiplied(image) : image;
    }),
  );
  const pages = atlas.pages.map((page, index) => ({
    ...page,
    image: pagePath(path, index),
    premultiplied: page.premultiplied && !straightens,
  }));
  const notices = straightens ? ['the pages had premultiplied alpha, and the new ones have straight alpha'] : [];
  if (!reason) return { atlas: { ...atlas, pages }, images, notices };
  const laidOut = onNewPages({ ...atlas, pages }, images, path, format);
  const names = listed(laidOut.atlas.pages.map(({ image }) => basename(image)));
  return {
    ...laidOut,
    notices: [`${format.label} ${reason}, so the frames were laid out anew on ${names}`, ...notices],
  };
}

/**
 * Everything to write for any atlas to be right in a format. It never replaces a page of the atlas, nor any of
 * `protectedPaths`, the first of which is named in errors about the atlas.
 */
export async function exportAtlas(
  atlas: Atlas,
  path: string,
  format: FormatName,
  files: FileSource,
  protectedPaths: readonly string[] = [],
): Promise<Exported> {
  checkOnPages(atlas, protectedPaths.at(0) ?? path);
  const paged = await pagesFor(atlas, path, formats[format], files);
  const written = await writeAtlas(paged.atlas, path, format, files);
  const pages = paged.images.map((content, index) => ({ path: paged.atlas.pages[index].image, content }));
  if (pages.some((page) => page.path === path))
    throw new InputError(path, 'is the name of a page; name the data file instead');
  const outputs = [...written.files, ...pages];
  const inputs = [...atlas.pages.map(({ image }) => image), ...protectedPaths];
  await checkReplacesNone(
    outputs.map((output) => output.path),
    inputs,
    files,
  );
  return { files: outputs, notices: [...paged.notices, ...written.notices] };
}
