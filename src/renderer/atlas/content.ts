import { placedAt } from '../../core/atlas/edits';
import { storedRect } from '../../core/atlas/model';
import type { RgbaImage } from '../../core/image/image';
import { contentBounds, maskOf, type Background, type Mask } from '../../core/slice/mask';
import { likelyBackground } from '../../core/slice/settings';
import { changeSelected } from './actions';
import type { AtlasDocument } from './document';

const masks = new WeakMap<RgbaImage, { chosen?: Background; mask: Mask }>();

/** Where the page in front has sprites: against the background last used to slice it, or else the likely one. */
export function pageMask(document: AtlasDocument): Mask | undefined {
  const image = document.pictureOf(document.state.page)?.image;
  if (!image) return undefined;
  const chosen = document.state.sliceSettings?.background;
  const known = masks.get(image);
  if (known && known.chosen === chosen) return known.mask;
  const mask = maskOf(image, chosen ?? likelyBackground(document.page.image, image));
  masks.set(image, { chosen, mask });
  return mask;
}

export function shrinkSelected(document: AtlasDocument): void {
  const mask = pageMask(document);
  if (!mask) return;
  changeSelected(document, (region) => placedAt(region, contentBounds(mask, storedRect(region)) ?? storedRect(region)));
}
