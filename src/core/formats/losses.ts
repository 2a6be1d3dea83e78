import { DEFAULT_FRAME_DURATION, type Animation, type Atlas, type Region, type UnknownKeys } from '../atlas/model';
import type { Feature, Format } from './format';
import { listed } from './names';

type Loss = (atlas: Atlas) => string | false;

const describe = (what: string, names: string[]): string | false => names.length > 0 && `${what} (${listed(names)})`;

const inRegions =
  (what: string, has: (region: Region) => unknown): Loss =>
  ({ regions }) =>
    describe(
      what,
      regions.filter(has).map(({ name }) => name),
    );

const inAnimations =
  (what: string, has: (animation: Animation) => unknown): Loss =>
  ({ animations }) =>
    describe(
      what,
      animations.filter(has).map(({ name }) => name),
    );

/** Who wrote the file, and how, says nothing about its sprites. */
const BOOKKEEPING = new Set(['app', 'version', 'format', 'scale', 'smartupdate']);

function unknownKeys({ unknown, regions }: Atlas): string[] {
  const names = (keys: UnknownKeys = []): string[] =>
    keys.flatMap(([key, json]) => (json === undefined || json === '[]' || BOOKKEEPING.has(key) ? [] : [key]));
  return [...new Set([unknown?.root, unknown?.meta, ...regions.map((region) => region.unknown)].flatMap(names))];
}

const losses: Record<Feature, Loss> = {
  pivots: inRegions('pivots', ({ pivot }) => pivot),
  borders: inRegions('nine-slice borders', ({ borders }) => borders),
  padding: inRegions('nine-slice content padding', ({ padding }) => padding),
  animations: inAnimations('animations', () => true),
  durations: inAnimations('frame durations', ({ frames }) =>
    frames.some(({ duration = DEFAULT_FRAME_DURATION }) => duration !== DEFAULT_FRAME_DURATION),
  ),
  direction: inAnimations('the direction of an animation', ({ direction }) => direction !== 'forward'),
  once: inAnimations('that an animation plays only once', ({ once }) => once),
  premultiplied: ({ pages }) =>
    pages.some((page) => page.premultiplied) && 'premultiplied alpha: tell the engine when you load the pages',
  scale: ({ scale = 1 }) => scale !== 1 && `the scale of ${scale}`,
  unknown: (atlas) => describe('custom keys', unknownKeys(atlas)),
};

const ANIMATION_DETAILS: readonly Feature[] = ['durations', 'direction', 'once'];

/** One message for each thing in the atlas that the format cannot hold. */
export function lossesIn(atlas: Atlas, { holds, label }: Format): string[] {
  return (Object.keys(losses) as Feature[]).flatMap((feature) => {
    if (holds.includes(feature) || (ANIMATION_DETAILS.includes(feature) && !holds.includes('animations'))) return [];
    const loss = losses[feature](atlas);
    return loss ? [`${label} cannot hold ${loss}`] : [];
  });
}
