import * as creatures from './creatures';
import * as dusk from './dusk';
import * as props from './props';
import * as sky from './sky';
import { drawing, moved, times, type Drawing } from './svg';

/** The ten-row reference table: each drawing and its top left on a 1024x1024 page. */
export const referenceRows: [name: string, x: number, y: number, art: Drawing][] = [
  ['island', 513, 1, sky.island],
  ['fox', 301, 513, drawing(128, 128, moved('translate(-8 -18) scale(1.5)', creatures.fox(0, 0).svg))],
  ['sparkle', 1003, 61, props.sparkle],
  ['sun', 513, 403, sky.sun],
  ['balloon', 1, 513, sky.balloon],
  ['coin', 971, 61, props.coin(0)],
  ['bird', 1, 913, creatures.bird],
  ['mote', 1003, 77, props.mote],
  ['cloud', 1, 1, sky.cloud],
  ['potion', 971, 1, props.potion],
];

const frames = (name: string, count: number, draw: (phase: number) => Drawing): Record<string, Drawing> =>
  Object.fromEntries(times(count, (index) => [`${name}_${index + 1}`, draw(index / count)]));

/** The files of samples/sprites, without `.png`. */
export const looseSprites: Record<string, Drawing> = {
  ...frames('fox/run', 8, (phase) => creatures.fox(phase)),
  ...frames('slime/hop', 6, creatures.slime),
  ...frames('coin/spin', 8, props.coin),
  ghost: creatures.ghost,
  'props/chest': props.chest,
  'props/crystal': props.crystal,
  'props/flag': props.flag,
  'props/heart': props.heart,
  'props/lantern': props.lantern,
  'props/mushroom': props.mushroom,
  'props/pole': props.pole,
  'land/bush': dusk.bush,
  'land/cliff': dusk.ledge(320, 96, false),
  'land/ledge': dusk.ledge(176, 72, true),
  'land/oak': dusk.oak,
  'palettes/fire': props.firePalette,
};
