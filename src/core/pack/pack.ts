import { animationsFromNames } from '../atlas/animation';
import type { Animation, Atlas, Region } from '../atlas/model';
import { InputError } from '../errors';
import { withoutExtension } from '../file-kinds';
import type { RgbaImage } from '../image/image';
import { checkImageSize, checkLimit, limits } from '../limits';
import { compareNatural } from '../natural-order';
import { drawPage, type Stamp } from './draw';
import { footprint, layOut } from './layout';
import { areaOf } from './search/skyline';
import type { PackSettings } from './settings';
import { cutSprite, type CutSprite, type Sprite } from './sprite';
import { storeSprites } from './storage';

/** An atlas whose pages are yet to be drawn. */
export interface PackPlan {
  atlas: Atlas;
  /** For each page, what is drawn on it. */
  stamps: Stamp[][];
  /** 0..1: the stored sprites, each with its extrusion and gap, over the pages, each with the gap that overhangs it. */
  occupancy: number;
}

/** `ui.json` has the pages `ui.png`, `ui-1.png` and so on. */
export function pagePath(output: string, page: number, imageFormat: PackSettings['imageFormat']): string {
  return `${withoutExtension(output)}${page === 0 ? '' : `-${page}`}.${imageFormat}`;
}

function checkNames(sorted: readonly CutSprite[]): void {
  for (let index = 1; index < sorted.length; index++) {
    const { details, file } = sorted[index];
    if (details.name !== sorted[index - 1].details.name) continue;
    throw new InputError(file, `has the same frame name, "${details.name}", as ${sorted[index - 1].file}`);
  }
}

/** The given animations, renumbered, and those that the names of the other sprites suggest. */
function animationsOf(sorted: CutSprite[], given: Animation[], settings: PackSettings): Animation[] {
  if (!settings.animations) return given;
  const animated = new Set(given.flatMap(({ frames }) => frames.map(({ region }) => region)));
  const taken = new Set(given.map(({ name }) => name));
  const others = sorted.map(({ details }, id) => ({ id, name: details.name })).filter(({ id }) => !animated.has(id));
  return [...given, ...animationsFromNames(others).filter(({ name }) => !taken.has(name))];
}

/** The frames of `animations` are indexes into `sprites`. The order of `sprites` makes no difference to the result. */
export function planPack(
  sprites: readonly CutSprite[],
  settings: PackSettings,
  output: string,
  animations: readonly Animation[] = [],
): PackPlan {
  checkLimit(output, 'sprites', sprites.length, limits.regions);
  const sorted = sprites.toSorted((a, b) => compareNatural(a.details.name, b.details.name));
  checkNames(sorted);
  const ids = new Map(sorted.map((sprite, id) => [sprite, id]));
  const given = animations.map((animation) => ({
    ...animation,
    frames: animation.frames.map((frame) => ({ ...frame, region: ids.get(sprites[frame.region]) as number })),
  }));
  const allAnimations = animationsOf(sorted, given, settings);
  const stored = storeSprites(sorted, allAnimations, settings);
  const boxes = [...new Set(stored)];
  const layout = layOut(boxes, settings);
  for (const size of layout.pages) checkImageSize(output, size);

  const stamps = layout.pages.map((): Stamp[] => []);
  layout.places.forEach(({ page, x, y, rotated }, index) =>
    stamps[page].push({ image: boxes[index].image, x, y, rotated }),
  );
  const places = new Map(boxes.map((box, index) => [box, layout.places[index]]));
  const regions = sorted.map(({ details, image: { width, height }, trim }, id): Region => {
    const { page, x, y, rotated } = places.get(stored[id]) as (typeof layout.places)[number];
    return { id, page, x, y, width, height, rotation: rotated ? 90 : 0, trim, ...details };
  });
  const pages = layout.pages.map(({ width, height }, page) => ({
    image: pagePath(output, page, settings.imageFormat),
    width,
    height,
    ...(settings.premultiply && { premultiplied: true }),
  }));
  const used = areaOf(boxes.map((box) => footprint(box, settings)));
  const occupancy = used / areaOf(pages.map((page) => footprint(page, { ...settings, extrude: 0 })));
  return { atlas: { pages, regions, animations: allAnimations }, stamps, occupancy };
}

/** Sprites in memory to an atlas and its pages, at their own scale. `output` is the data file that names the pages. */
export function packSprites(
  sprites: readonly Sprite[],
  settings: PackSettings,
  output: string,
  animations?: readonly Animation[],
): { atlas: Atlas; images: RgbaImage[] } {
  const cut = sprites.map((sprite) => cutSprite(sprite, settings));
  const { atlas, stamps } = planPack(cut, settings, output, animations);
  return { atlas, images: atlas.pages.map((page, index) => drawPage(page, stamps[index], settings)) };
}
