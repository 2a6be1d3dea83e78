import type { Atlas } from '../../src/core/atlas/model';
import type { Project } from '../../src/core/project/schema';
import { repository } from '../support/files';

// What the files in tests/fixtures/saved mean. Every default is spelled out, so that changing one shows here.

export const saved = `${repository}/tests/fixtures/saved`;

export const savedAtlas: Atlas = {
  pages: [{ image: `${saved}/hero.png`, width: 32, height: 16 }],
  regions: [
    { id: 0, name: 'run_1', page: 0, x: 0, y: 0, width: 8, height: 12, rotation: 0, pivot: { x: 0.5, y: 1 } },
    {
      id: 1,
      name: 'run_2',
      page: 0,
      x: 10,
      y: 0,
      width: 4,
      height: 6,
      rotation: 90,
      trim: { left: 1, top: 2, sourceWidth: 8, sourceHeight: 12 },
    },
    {
      id: 2,
      name: 'ui/панель',
      page: 0,
      x: 18,
      y: 1,
      width: 12,
      height: 14,
      rotation: 0,
      borders: { left: 1, top: 2, right: 3, bottom: 4 },
    },
  ],
  animations: [
    {
      name: 'run',
      direction: 'pingpong',
      frames: [
        { region: 0, duration: 80 },
        { region: 1, duration: 120 },
      ],
    },
  ],
};

const plain = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, flipX: false, flipY: false, timeOffset: 0 };
const atlas = `${saved}/hero.json`;

export const savedProject: Project = {
  version: 1,
  stage: { width: 320, height: 480, speed: 0.5, restartOnTouch: true },
  scene: {
    background: [0.098, 0.627, 0.878, 1],
    image: `${saved}/hero.png`,
    filter: 'nearest',
    sprites: [
      { ...plain, picture: { image: `${saved}/hero.png` }, tint: [1, 1, 1, 1] },
      {
        ...plain,
        picture: { atlas, region: 'run_2' },
        x: 40,
        y: 8,
        scaleX: 2,
        rotation: 30,
        flipY: true,
        tint: [1, 0, 0, 0.5],
      },
      {
        ...plain,
        picture: { atlas, animation: 'run' },
        tint: [1, 1, 1, 1],
        timeOffset: 0.25,
        material: 'glow',
        uniforms: { power: [3] },
      },
    ],
  },
  materials: {
    glow: {
      shader: `${saved}/glow.frag`,
      inputs: { mask: { kind: 'region', atlas, region: 'run_1' } },
      uniforms: { power: [2] },
      touch: [],
    },
  },
  effects: [
    {
      shader: `${saved}/water.frag`,
      vertex: `${saved}/water.vert`,
      common: `${saved}/common.glsl`,
      dialect: 'shadertoy',
      enabled: true,
      uniforms: { tint: [1, 0.5, 0] },
      touch: ['centre'],
      inputs: {
        iChannel0: { kind: 'buffer', buffer: 'A', filter: 'linear', wrap: 'mirror' },
        iChannel1: { kind: 'scene' },
        iChannel2: { kind: 'image', image: `${saved}/hero.png`, flip: true, premultiply: true },
        iChannel3: { kind: 'stock', stock: 'spectrum', shape: '2d' },
      },
      buffers: [
        {
          name: 'A',
          shader: `${saved}/a.frag`,
          inputs: { iChannel0: { kind: 'keyboard' }, iChannel1: { kind: 'none' } },
        },
      ],
    },
    { shader: `${saved}/crt.frag`, enabled: false, inputs: {}, uniforms: {}, touch: [], buffers: [] },
  ],
  pack: {
    inputs: [`${saved}/sprites`],
    output: `${saved}/packed.atlas`,
    format: 'libgdx',
    imageFormat: 'png',
    compress: true,
    padding: 2,
    border: 0,
    extrude: 1,
    rotate: true,
    maxSize: 4096,
    pot: false,
    square: false,
    trim: true,
    alphaThreshold: 0,
    dedupe: true,
    bleed: true,
    premultiply: false,
    animations: true,
    scales: [1, 0.5],
    scaleFilter: 'smooth',
  },
  export: { target: 'android', folder: `${saved}/export` },
};
