import { animationsFromNames } from '../atlas/animation';
import type { Animation, Atlas, Region, Rotation } from '../atlas/model';
import { InputError } from '../errors';
import { pagePath } from '../formats/names';
import type { RgbaImage } from '../image/image';
import { checkImageSize, checkLimit, limits } from '../limits';
import { compareNatural } from '../natural-order';
import { drawPage, type Stamp } from './draw';
import { footprint, layOut } from './layout';
import { totalArea } from './search/skyline';
import type { PackSettings } from './settings';
import { cutSprite, type CutSprite, type Sprite } from './sprite';
import { storeSprites, type StoredBox } from './storage';

/** An atlas whose pages are yet to be drawn. */
export interface PackPlan {
  atlas: Atlas;
  /** For each page, what is drawn on it. */
  stamps: Stamp[][];
  /** 0..1: the stored sprites, each with its extrusion and gap, over the pages, each with the gap that overhangs it. */
  occupancy: number;
}

/** `turn` is the way that the format turns a rotated frame: clockwise, unless it says otherwise. */
export type PlanSettings = PackSettings & { turn?: Rotation };

type PlacedStamp = Required<Stamp> & { page: number };

export function renumbered(animation: Animation, newId: (id: number) => number): Animation {
  return { ...animation, frames: animation.frames.map((frame) => ({ ...frame, region: newId(frame.region) })) };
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
  const others = sorted.flatMap(({ details, inAtlas }, id) =>
    inAtlas || animated.has(id) ? [] : { id, name: details.name },
  );
  return [...given, ...animationsFromNames(others).filter(({ name }) => !taken.has(name))];
}

/** The frames of `animations` are indexes into `sprites`. The order of `sprites` makes no difference to the result. */
export function planPack(
  sprites: readonly CutSprite[],
  settings: PlanSettings,
  output: string,
  animations: readonly Animation[] = [],
): PackPlan {
  checkLimit(output, 'sprites', sprites.length, limits.regions);
  const sorted = sprites.toSorted((a, b) => compareNatural(a.details.name, b.details.name));
  checkNames(sorted);
  const ids = new Map(sorted.map((sprite, id) => [sprite, id]));
  const given = animations.map((animation) => renumbered(animation, (index) => ids.get(sprites[index]) as number));
  const allAnimations = animationsOf(sorted, given, settings);
  const stored = storeSprites(sorted, allAnimations, settings);
  const boxes = [...new Set(stored)];
  const layout = layOut(boxes, settings);
  for (const size of layout.pages) checkImageSize(output, size);

  const stamps = layout.pages.map((): Stamp[] => []);
  const places = new Map<StoredBox, PlacedStamp>();
  layout.places.forEach(({ page, x, y, rotated }, index) => {
    const stamp = { page, x, y, image: boxes[index].image, rotation: rotated ? (settings.turn ?? 90) : 0 };
    stamps[page].push(stamp);
    places.set(boxes[index], stamp);
  });
  const regions = sorted.map(({ details, image: { width, height }, trim }, id): Region => {
    const { page, x, y, rotation } = places.get(stored[id]) as PlacedStamp;
    return { id, page, x, y, width, height, rotation, trim, ...details };
  });
  const pages = layout.pages.map(({ width, height }, page) => ({
    image: pagePath(output, page, `.${settings.imageFormat}`),
    width,
    height,
    ...(settings.premultiply && { premultiplied: true }),
  }));
  const used = totalArea(boxes.map((box) => footprint(box, settings)));
  const occupancy = used / totalArea(pages.map((page) => footprint(page, { ...settings, extrude: 0 })));
  return { atlas: { pages, regions, animations: allAnimations }, stamps, occupancy };
}

/** Sprites in memory to an atlas and its pages, at their own scale. `output` is the data file that names the pages. */
export function packSprites(
  sprites: readonly Sprite[],
  settings: PlanSettings,
  output: string,
  animations?: readonly Animation[],
): { atlas: Atlas; images: RgbaImage[] } {
  const cut = sprites.map((sprite) => cutSprite(sprite, settings));
  const { atlas, stamps } = planPack(cut, settings, output, animations);
  return { atlas, images: atlas.pages.map((page, index) => drawPage(page, stamps[index], settings)) };
}
