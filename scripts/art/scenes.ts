import type { z } from 'zod';
import { createProject, type Project } from '../../src/core/project/schema';
import type { Colour, Picture, spriteSchema } from '../../src/core/project/scene-schema';
import type { Size } from '../../src/core/geometry';
import { appPath } from '../../src/host/app-paths';
import { looseSprites, referenceRows } from './sheets';
import { box, downward, drawing, faded, moved, type Drawing } from './svg';

type Sprite = z.input<typeof spriteSchema>;

const shader = (name: string): string => appPath(`shaders/${name}.frag`);

/** A region of the reference page, where its centre goes, its scale (negative flips it) and its opacity. */
const skyline: [name: string, x: number, y: number, scale: number, opacity?: number][] = [
  ['sun', 684, 84, 1],
  ['cloud', 96, 392, 0.75, 0.55],
  ['cloud', 716, 400, -0.75, 0.55],
  ['island', 690, 236, -0.25, 0.8],
  ['cloud', 330, 560, -0.75, 0.7],
  ['cloud', 540, 540, 0.75, 0.7],
  ['cloud', 20, 500, -0.75],
  ['cloud', 790, 520, 0.75],
  ['island', 389, 241, 1],
  ['cloud', 200, 580, 0.75],
  ['cloud', 640, 590, -0.75],
  ['balloon', 94, 140, 0.45],
  ['balloon', 560, 64, 0.15],
  ['fox', 290, 228, 0.5],
  ['coin', 338, 238, 0.5],
  ['bird', 232, 52, 0.625],
  ['bird', 282, 34, 0.4375],
  ['bird', 680, 326, -0.75],
  ['sparkle', 418, 60, 1],
  ['sparkle', 352, 88, 0.75],
];

function artOf(name: string): Drawing {
  return referenceRows[referenceRows.findIndex(([candidate]) => candidate === name)][3];
}

export const backdrop = drawing(
  800,
  480,
  box(0, 0, 800, 480, downward('#19a0e0', '#19a0e0', '#6cc8f0')),
  skyline.map(([name, x, y, scale, opacity = 1]) => {
    const { width, height, svg } = artOf(name);
    const place = `translate(${x} ${y}) scale(${scale} ${Math.abs(scale)}) translate(${-width / 2} ${-height / 2})`;
    return faded(opacity, moved(place, svg));
  }),
);

export function rippleProject(): Project {
  const sprites = skyline.map(([region, x, y, scale, opacity = 1]): Sprite => {
    const { width, height } = artOf(region);
    return {
      picture: { atlas: appPath('samples/reference.json'), region },
      x: x - width / 2,
      y: y - height / 2,
      scaleX: Math.abs(scale),
      scaleY: Math.abs(scale),
      flipX: scale < 0,
      tint: [1, 1, 1, opacity],
    };
  });
  const stage = { speed: 0.5, restartOnTouch: true };
  return createProject({ stage, scene: { filter: 'mipmap', sprites }, effects: [{ shader: shader('ripple') }] });
}

const atlas = appPath('samples/sprites.json');
const still = (name: string): Picture => ({ atlas, region: `${name}.png` });
const moving = (animation: string): Picture => ({ atlas, animation });
const at = (picture: Picture, x: number, y: number, more?: Partial<Sprite>): Sprite => ({ picture, x, y, ...more });
const shockwave = { shader: shader('shockwave'), touch: ['u_centre'] };

export function gameProject(): Project {
  const coins = [
    [340, 220],
    [380, 190],
    [426, 172],
    [474, 168],
  ];
  const sprites = [
    at(still('land/oak'), -14, 190),
    at(still('props/pole'), 700, 256),
    at(still('land/bush'), 560, 360),
    at(still('land/cliff'), -24, 384),
    at(still('land/cliff'), 440, 388),
    at(still('land/cliff'), 690, 388, { flipX: true }),
    at(still('land/ledge'), 280, 316),
    at(still('land/ledge'), 540, 196, { flipX: true }),
    at(still('props/lantern'), 236, 270),
    at(still('props/mushroom'), 26, 352),
    at(still('props/crystal'), 648, 145, { scaleX: 0.75, scaleY: 0.75 }),
    at(still('props/crystal'), 730, 332),
    at(moving('fox/run'), 134, 306),
    ...coins.map(([x, y], index) => at(moving('coin/spin'), x, y, { timeOffset: index / 10 })),
    ...[16, 50, 84].map((x) => at(still('props/heart'), x, 14)),
    at(still('props/chest'), 566, 150, { material: 'outline' }),
    at(moving('slime/hop'), 336, 268, { material: 'hit-flash' }),
    at(moving('slime/hop'), 480, 340, { material: 'palette-swap', timeOffset: 0.3 }),
    at(still('props/flag'), 709, 258, { material: 'wave' }),
    at(still('ghost'), 200, 90, { material: 'dissolve', flipX: true, rotation: 8 }),
  ];
  const materials = {
    outline: { shader: shader('outline'), uniforms: { u_outline: [0.6, 1, 1, 1] } },
    'hit-flash': { shader: shader('hit-flash') },
    'palette-swap': {
      shader: shader('palette-swap'),
      inputs: { u_palette: { kind: 'region' as const, atlas, region: 'palettes/fire.png' } },
      uniforms: { u_fromPalette: [1] },
    },
    wave: { shader: shader('wave') },
    dissolve: { shader: shader('dissolve'), uniforms: { u_duration: [3], u_glow: [0.2, 0.7, 1] } },
  };
  const effects = [
    { shader: shader('bloom') },
    { ...shockwave, uniforms: { u_period: [8] } },
    { shader: shader('crt'), enabled: false },
  ];
  const scene = { image: appPath('samples/dusk.png'), filter: 'linear' as const, sprites };
  return createProject({ stage: { restartOnTouch: true }, scene, materials, effects });
}

const CLOSE_UP = { width: 320, height: 192 };
const NIGHT: Colour = [0.16, 0.14, 0.36, 1];

/** A close-up of one sprite, beside the shader that it shows. */
function closeUp(name: string, picture: Picture, { width, height }: Size): Project {
  const place = { x: 160 - width / 2, y: 96 - height / 2, scaleX: 2, scaleY: 2 };
  return createProject({
    stage: CLOSE_UP,
    scene: { filter: 'linear', background: NIGHT, sprites: [{ picture, ...place, material: name }] },
    materials: { [name]: { shader: shader(name) } },
  });
}

/** By shader name. The window runs a shader in the project beside it; the others need none. */
export function galleryProjects(): Record<string, Project> {
  const fox = (name: string): Project => closeUp(name, moving('fox/run'), looseSprites['fox/run_1']);
  const lights = [
    at(still('land/cliff'), 0, 164),
    at(still('props/lantern'), 40, 50),
    at(still('props/crystal'), 120, 108),
    ...[0, 1, 2].map((index) => at(moving('coin/spin'), 200 + 36 * index, 110 - 20 * index, { timeOffset: index / 5 })),
  ];
  return {
    outline: fox('outline'),
    dissolve: fox('dissolve'),
    'hit-flash': fox('hit-flash'),
    'palette-swap': fox('palette-swap'),
    wave: closeUp('wave', still('props/flag'), looseSprites['props/flag']),
    shockwave: createProject({ stage: { restartOnTouch: true }, effects: [shockwave] }),
    bloom: createProject({
      stage: CLOSE_UP,
      scene: { image: appPath('samples/dusk.png'), filter: 'mipmap', sprites: lights },
      effects: [{ shader: shader('bloom'), uniforms: { u_threshold: [0.66], u_intensity: [1.8] } }],
    }),
  };
}
