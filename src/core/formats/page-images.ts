import { basename, dirname, isAbsolute, join, normalize, resolve } from 'pathe';
import { storedRect, type Region } from '../atlas/model';
import { InputError } from '../errors';
import { fileKind } from '../file-kinds';
import type { FileSource } from '../files';
import { fitsWithin, type Size } from '../geometry';
import { compareNatural } from '../natural-order';
import type { PageDraft } from './draft';
import { folded, pagePath, quoted, stemOf } from './names';

/** The window answers this one by asking for the image. */
export class MissingImageError extends InputError {}

export interface FoundImage {
  image: string;
  size: Size;
  /** False when the data file's own name for it was missing or wrong. */
  asNamed: boolean;
}

/** `sheet.pvr.ccz` was made from `sheet.png`. */
const looseStem = (path: string): string => folded(stemOf(path.replace(/\.(ccz|gz)$/i, '')));

/** Finds the image of each page, also where the data file names it wrongly. */
export class PageImages {
  readonly #files: FileSource;
  readonly #listings = new Map<string, Promise<string[]>>();

  constructor(files: FileSource) {
    this.#files = files;
  }

  #imagesIn(folder: string): Promise<string[]> {
    const listing =
      this.#listings.get(folder) ??
      this.#files.list(folder).then(
        (entries) =>
          entries.flatMap(({ name }) => (fileKind(name) === 'image' ? [join(folder, name)] : [])).sort(compareNatural),
        () => [],
      );
    this.#listings.set(folder, listing);
    return listing;
  }

  /** The likely images other than the named one, best first. `index` counts the pages of the same data file. */
  async #standIns({ namedIn }: PageDraft, named: string | undefined, index: number): Promise<string[]> {
    const beside = await this.#imagesIn(dirname(namedIn));
    const withStem = (paths: string[], path: string): string[] =>
      paths
        .filter((other) => looseStem(other) === looseStem(path))
        .sort((a, b) => Number(/\.png$/i.test(b)) - Number(/\.png$/i.test(a)));
    const ownStem = withStem(beside, pagePath(namedIn, index));
    if (named === undefined) return ownStem.length === 0 && beside.length === 1 ? beside : ownStem;
    const nearby = [...(await this.#imagesIn(dirname(named))), ...beside];
    const sameName = nearby.filter((other) => folded(basename(other)) === folded(basename(named)));
    const similar = [...sameName, ...withStem(nearby, named)];
    return index === 0 ? [...ownStem, ...similar] : [...similar, ...ownStem];
  }

  /** `regions` are the page's own: an image that they do not fit gives way to one that they do. */
  async find(page: PageDraft, index: number, regions: readonly Region[]): Promise<FoundImage> {
    const written = page.image?.trim() ? normalize(page.image) : undefined;
    const named = written && resolve(dirname(page.namedIn), written);
    const usable = named !== undefined && (await this.#files.exists(named));
    const suits = (size: Size): boolean =>
      page.size?.width
        ? page.size.width === size.width && page.size.height === size.height
        : regions.every((region) => fitsWithin(storedRect(region), size));
    let first: FoundImage | undefined;
    let failure: unknown;
    if (usable) {
      try {
        first = { image: named, size: await this.#files.imageSize(named), asNamed: true };
        if (suits(first.size)) return first;
      } catch (error) {
        // Stand-ins are for a path on the author's machine or a GPU format, not for a damaged image.
        if (fileKind(named) === 'image' && !isAbsolute(written ?? '')) throw error;
        failure = error;
      }
    }
    for (const image of await this.#standIns(page, named, index)) {
      const found = { image, size: await this.#files.imageSize(image), asNamed: image === named };
      if (suits(found.size)) return found;
      first ??= found;
    }
    if (first) return first;
    throw failure ?? missingImage(page, index);
  }
}

function missingImage({ namedIn, image }: PageDraft, index: number): InputError {
  const expected = basename(pagePath(namedIn, index));
  if (!image) return new MissingImageError(namedIn, `names no image, and there is no ${expected} beside it`);
  const alternative = basename(image) === expected ? '' : `, and there is no ${expected} beside it`;
  return new MissingImageError(namedIn, `its image ${quoted(image)} does not exist${alternative}`);
}
