import { trimOf, type Atlas, type Region } from '../atlas/model';
import { contentImage, spriteImage } from '../atlas/pixels';
import { hasPowerOfTwoSides, type Size } from '../geometry';
import type { RgbaImage } from '../image/image';
import { checkImageSize, checkLimit, limits } from '../limits';
import { drawPage, type Stamp } from '../pack/draw';
import { layOut, type Box, type Layout } from '../pack/layout';
import { defaultPackSettings, type PackSettings } from '../pack/settings';
import type { Format } from './format';
import { pagePath } from './names';

/** Pixels that one or more regions share. */
interface Piece extends Box {
  source: Region;
  trimmed: boolean;
}

// Upright frames suit every engine. Repeated edges keep tiles seamless, and every stored value stays as it was.
const SETTINGS: PackSettings = { ...defaultPackSettings, rotate: false, padding: 0, extrude: 1, bleed: false };

/** Of the largest size. A few small frames can claim any untrimmed size. */
const MOST_PAGES = 2;

function mayTrim(region: Region, format: Format): boolean {
  return format.trims && !format.storesPlain?.(region);
}

function piecesOf({ regions, animations }: Atlas, format: Format): Piece[] {
  const groups = new Map(
    animations.flatMap(({ frames }, group) => frames.map(({ region }) => [region, group] as const)),
  );
  const shared = new Map<string, Piece>();
  return regions.map((source) => {
    const { name, page, x, y, width, height, rotation, trim, mesh } = source;
    const trimmed = mayTrim(source, format) && width > 0 && height > 0;
    const key = JSON.stringify([page, x, y, width, height, rotation, trimmed, (!trimmed || mesh) && trim, mesh]);
    const { sourceWidth, sourceHeight } = trimOf(source);
    const size = trimmed ? { width, height } : { width: sourceWidth || 1, height: sourceHeight || 1 };
    if (!shared.has(key)) shared.set(key, { name, ...size, group: groups.get(source.id), source, trimmed });
    return shared.get(key) as Piece;
  });
}

const longestSide = (sizes: readonly Size[]): number =>
  sizes.reduce((longest, { width, height }) => Math.max(longest, width, height), 1);
/** Pages stay powers of two if they were, and grow past the usual limit only if the old ones or a sprite did. */
function arrange(pieces: Piece[], pages: readonly Size[]): Layout {
  const pot = pages.every(hasPowerOfTwoSides);
  const needed = Math.max(SETTINGS.maxSize, longestSide(pages), longestSide(pieces) + 2 * SETTINGS.extrude);
  return layOut(pieces, { ...SETTINGS, pot, maxSize: pot ? 2 ** Math.ceil(Math.log2(needed)) : needed });
}

/** The same sprites on new pages named after `path`: upright, free of their neighbours, and trimmed if the format can. */
export function onNewPages(
  atlas: Atlas,
  images: readonly RgbaImage[],
  path: string,
  format: Format,
): { atlas: Atlas; images: RgbaImage[] } {
  const pieces = piecesOf(atlas, format);
  const distinct = [...new Set(pieces)];
  const pixels = distinct.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit(path, 'pixels on new pages', pixels, MOST_PAGES * limits.imagePixels);
  const layout = arrange(distinct, atlas.pages);
  for (const size of layout.pages) checkImageSize(path, size);
  const stamps = layout.pages.map((): Stamp[] => []);
  const places = new Map(distinct.map((piece, index) => [piece, layout.places[index]]));
  for (const [{ source, trimmed }, { page, ...place }] of places)
    stamps[page].push({ ...place, image: (trimmed ? contentImage : spriteImage)(images[source.page], source) });
  const regions = atlas.regions.map((region, index): Region => {
    const { mesh: _mesh, trim, ...kept } = region;
    const { width, height, trimmed } = pieces[index];
    const { page, x, y } = places.get(pieces[index]) as Layout['places'][number];
    return { ...kept, page, x, y, width, height, rotation: 0, ...(trimmed && trim && { trim }) };
  });
  const { premultiplied, settings } = atlas.pages[0];
  const pages = layout.pages.map((size, index) => ({ ...size, image: pagePath(path, index), premultiplied, settings }));
  return {
    atlas: { ...atlas, pages, regions },
    images: layout.pages.map((size, index) => drawPage(size, stamps[index], SETTINGS)),
  };
}
