import { basename } from 'pathe';
import type { Atlas, Page, Region } from '../atlas/model';
import { InputError } from '../errors';
import type { FileSource } from '../files';
import { Draft, type PageDraft } from './draft';
import type { SourceFile } from './format';
import { formatNames, formats, type FormatName } from './formats';
import { listed, quoted } from './names';
import { PageImages, type FoundImage } from './page-images';
import { parseFile } from './parse';

export interface LoadedAtlas {
  atlas: Atlas;
  format: FormatName;
  /** Each begins with the file that it is about. */
  notices: string[];
  /** The data files that were read. */
  sources: string[];
}

export interface LoadOptions {
  /** Pasted or unsaved content, in place of the file's. */
  text?: string;
  /** The first page's image, whatever the file says. */
  image?: string;
}

function formatOf(file: SourceFile): FormatName | undefined {
  return formatNames.find((name) => formats[name].reader?.recognises(file));
}

/** True for a broken atlas too, so that opening it says what is wrong. */
export function looksLikeAtlas(path: string, text: string): boolean {
  try {
    return formatOf(parseFile(path, text)) !== undefined;
  } catch {
    return /"frames"\s*:|<(TextureAtlas|textureregion|plist)\b/.test(text);
  }
}

function imageNotices({ namedIn, image: named, size: stated }: PageDraft, found: FoundImage): string[] {
  const { width, height } = found.size;
  const used = basename(found.image);
  const notices = [];
  if (!found.asNamed)
    notices.push(
      `${namedIn}: ${named ? `the image ${quoted(named)} is missing or does not fit` : 'names no image'}; using ${used}`,
    );
  if (stated?.width && (stated.width !== width || stated.height !== height))
    notices.push(`${namedIn}: gives its page as ${stated.width}x${stated.height}, but ${used} is ${width}x${height}`);
  return notices;
}

async function findPages(draft: Draft, images: PageImages, chosen: FoundImage | undefined): Promise<Page[]> {
  const regionsByPage = draft.pages.map((): Region[] => []);
  for (const region of draft.regions) regionsByPage[region.page].push(region);
  const pages: Page[] = [];
  let indexInFile = 0;
  for (const [index, page] of draft.pages.entries()) {
    indexInFile = draft.pages[index - 1]?.namedIn === page.namedIn ? indexInFile + 1 : 0;
    const found = index === 0 && chosen ? chosen : await images.find(page, indexInFile, regionsByPage[index]);
    const { namedIn: _namedIn, size: _size, ...kept } = page;
    draft.notices.push(...imageNotices(page, found));
    pages.push({ ...kept, image: found.image, ...found.size });
  }
  return pages;
}

function repeatedNames(regions: readonly Region[]): string[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { name } of regions) (seen.has(name) ? repeated : seen).add(name);
  return [...repeated];
}

/** Opens an atlas in any format that we read, recognised by its content. */
export async function loadAtlas(path: string, files: FileSource, options: LoadOptions = {}): Promise<LoadedAtlas> {
  const file = parseFile(path, options.text ?? (await files.readText(path)));
  const format = formatOf(file);
  if (!format)
    throw new InputError(
      path,
      file.text.trim() === '' ? 'is empty' : 'is not an atlas in a format that Fragsheet reads',
    );
  const sources = [path];
  const images = new PageImages(files);
  const draft = new Draft({
    exists: (other) => files.exists(other),
    imageSize: async (page) => (await images.find(page, 0, [])).size,
    async open(other) {
      sources.push(other);
      return parseFile(other, await files.readText(other));
    },
  });
  await formats[format].reader?.read(file, draft);
  if (draft.pages.length === 0) throw new InputError(path, 'holds no frames');
  const chosen =
    options.image === undefined
      ? undefined
      : { image: options.image, size: await files.imageSize(options.image), asNamed: true };
  const { regions, animations, notices, scale, unknown } = draft;
  const atlas: Atlas = { pages: await findPages(draft, images, chosen), regions, animations };
  if (scale !== undefined && scale !== 1) atlas.scale = scale;
  if (unknown) atlas.unknown = unknown;
  const repeated = repeatedNames(regions);
  if (repeated.length > 0) notices.push(`${path}: several frames are named ${listed(repeated)}; all are kept`);
  return { atlas, format, notices, sources };
}
