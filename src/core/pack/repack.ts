import type { Animation } from '../atlas/model';
import { spriteImage, unpremultiplied } from '../atlas/pixels';
import type { FileSource } from '../files';
import { checkOnPages } from '../formats/guards';
import { loadAtlas } from '../formats/load';
import { uniqueNames } from '../formats/names';
import { renumbered } from './pack';
import type { Sprite } from './sprite';

/** An existing atlas, taken apart. The frames of `animations` are indexes into `sprites`. */
export interface AtlasParts<Part> {
  sprites: Part[];
  animations: Animation[];
  scale: number;
  notices: string[];
}

/** Each sprite goes through `keep` at once, so that the untrimmed ones are never all in memory. */
export async function takeAtlasApart<Part>(
  path: string,
  files: FileSource,
  keep: (sprite: Sprite) => Part,
): Promise<AtlasParts<Part>> {
  const { atlas, notices } = await loadAtlas(path, files);
  checkOnPages(atlas, path);
  const names = uniqueNames(atlas.regions.map(({ name }) => name));
  const sprites: Part[] = [];
  for (const [pageIndex, page] of atlas.pages.entries()) {
    const stored = await files.readImage(page.image);
    const pixels = page.premultiplied ? unpremultiplied(stored) : stored;
    atlas.regions.forEach((region, index) => {
      if (region.page !== pageIndex) return;
      const { pivot, borders, padding, unknown } = region;
      const name = names[index];
      const image = spriteImage(pixels, region);
      sprites[index] = keep({
        name,
        image,
        pivot,
        borders,
        padding,
        unknown,
        file: `${path}, frame "${name}"`,
        inAtlas: true,
      });
    });
  }
  const indexes = new Map(atlas.regions.map(({ id }, index) => [id, index]));
  const animations = atlas.animations.map((animation) => renumbered(animation, (id) => indexes.get(id) as number));
  return { sprites, animations, scale: atlas.scale ?? 1, notices };
}
