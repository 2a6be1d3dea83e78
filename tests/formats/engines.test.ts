/* oxlint-disable typescript/no-explicit-any -- the engines are globals of the page */
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Animation, Rotation } from '../../src/core/atlas/model';
import type { OutputFile } from '../../src/core/files';
import { exportAtlas } from '../../src/core/formats/export';
import { formats, type FormatName } from '../../src/core/formats/formats';
import { serializeAtlas } from '../../src/core/formats/save';
import { createImage } from '../../src/core/image/image';
import { canvasPixels, launchEngines } from '../support/engines';
import { readPng, tempFolder } from '../support/files';
import { buildAtlas, fingerprints, memoryFiles, store, type Shape } from './support';

let engines: Awaited<ReturnType<typeof launchEngines>>;
beforeAll(async () => void (engines = await launchEngines()));
afterAll(() => engines.close());

const CELL = 24;
const INSET = 10;
const borders = { left: 1, top: 2, right: 3, bottom: 4 };
const walk: Animation = { name: 'walk', direction: 'reverse', frames: [{ region: 0, duration: 40 }, { region: 1 }] };

function sample({ rotation = 0 as Rotation, pages = 1, trims = true, pivots = true } = {}) {
  const trim = trims ? { left: 1, top: 3, sourceWidth: 10, sourceHeight: 8 } : undefined;
  const shapes: Shape[] = [
    { name: 'hero/run 1.png', width: 5, height: 3, trim, rotation },
    { name: '7', width: 7, height: 4, trim, pivot: pivots ? { x: 0.5, y: 1 } : undefined },
    { name: 'панель', width: 8, height: 9, borders, rotation, page: pages - 1 },
  ];
  const built = buildAtlas('', shapes, [walk]);
  // Sprite N is drawn with its pivot, or else its top left, INSET into cell N.
  const picture = createImage(CELL * shapes.length, CELL);
  shapes.forEach(({ name, pivot = { x: 0, y: 0 } }, index) => {
    const sprite = built.sprites.get(name)!;
    store(picture, sprite, index * CELL + INSET - pivot.x * sprite.width, INSET - pivot.y * sprite.height);
  });
  return { ...built, names: shapes.map(({ name }) => name), picture };
}

type Sample = ReturnType<typeof sample>;

const onDisk = ({ contents }: Sample, files: OutputFile[]) =>
  tempFolder({ ...contents, ...Object.fromEntries(files.map(({ path, content }) => [path, content])) });
const saved = (source: Sample) => onDisk(source, serializeAtlas(source.atlas, '/ui.json').files);
const exported = async (source: Sample, format: FormatName) =>
  onDisk(
    source,
    (await exportAtlas(source.atlas, `/ui${formats[format].extension}`, format, memoryFiles(source.contents))).files,
  );

async function expectPicture(page: Page, { picture }: Sample) {
  expect(fingerprints([['canvas', await canvasPixels(page)]])).toEqual(fingerprints([['canvas', picture]]));
}

function drawInPixi(page: Page, names: string[]) {
  return page.evaluate(
    async ({ names, CELL, INSET }) => {
      const { PIXI } = globalThis as any;
      const app = new PIXI.Application();
      await app.init({
        width: CELL * names.length,
        height: CELL,
        backgroundAlpha: 0,
        preserveDrawingBuffer: true,
        autoStart: false,
      });
      document.body.append(app.canvas);
      const sheet = await PIXI.Assets.load('ui.json');
      names.forEach((name, index) =>
        app.stage.addChild(PIXI.Sprite.from(name)).position.set(index * CELL + INSET, INSET),
      );
      app.render();
      return {
        borders: PIXI.Texture.from(names[2]).defaultBorders,
        walk: sheet.animations.walk.map(({ label }: any) => label),
      };
    },
    { names, CELL, INSET },
  );
}

test.each([
  ['a saved file', {}, saved],
  ['a saved multipack with rotated frames', { rotation: 90, pages: 2 }, saved],
  [
    'an export of frames turned the other way',
    { rotation: 270, pages: 2 },
    (source: Sample) => exported(source, 'json'),
  ],
] as const)('Pixi draws %s', async (_, options, write) => {
  const source = sample(options);
  await engines.withPage(await write(source), 'pixi', async (page) => {
    expect(await drawInPixi(page, source.names)).toEqual({ borders, walk: ['7', 'hero/run 1.png'] });
    await expectPicture(page, source);
  });
});

function drawInPhaser(page: Page, names: string[], format: FormatName) {
  return page.evaluate(
    ({ names, format, CELL, INSET }) =>
      new Promise((resolve) => {
        const { Phaser } = globalThis as any;
        const scene: any = {
          preload() {
            if (format === 'phaser-multi') this.load.multiatlas('ui', 'ui.json');
            else if (format === 'sparrow') this.load.atlasXML('ui', 'ui.png', 'ui.xml');
            else
              this.load[format === 'aseprite' ? 'aseprite' : 'atlas'](
                'ui',
                format === 'json' ? 'source0.png' : 'ui.png',
                'ui.json',
              );
            if (format !== 'sparrow') this.load.animation('animations', 'ui.json');
          },
          create() {
            names.forEach((name, index) => {
              const image = this.add.image(index * CELL + INSET, INSET, 'ui', name);
              if (!image.frame.customPivot) image.setOrigin(0);
            });
            const walk = this.anims.get('walk')?.frames.map((frame: any) => [frame.frame.name, frame.duration]);
            const centre = this.textures.getFrame('ui', names[2]).data.scale9Borders;
            this.game.events.once('postrender', () => resolve({ walk, centre }));
          },
        };
        const render = { transparent: true, preserveDrawingBuffer: true, pixelArt: true };
        return new Phaser.Game({
          type: Phaser.WEBGL,
          width: CELL * names.length,
          height: CELL,
          banner: false,
          audio: { noAudio: true },
          render,
          scene,
        });
      }),
    { names, format, CELL, INSET },
  );
}

const details = {
  walk: [
    ['7', 0],
    ['hero/run 1.png', 40],
  ],
  centre: { x: 1, y: 2, w: 4, h: 3 },
};

test.each(
  (['phaser3', 'phaser4'] as const).flatMap(
    (engine) =>
      [
        { engine, format: 'json', source: sample(), details },
        { engine, format: 'json-array', source: sample({ rotation: 270, pages: 2 }), details },
        { engine, format: 'phaser-multi', source: sample({ rotation: 90 }), details },
        { engine, format: 'phaser-multi', source: sample({ pages: 2 }), details },
        { engine, format: 'aseprite', source: sample({ rotation: 90, pivots: false }), details: {} },
        {
          engine,
          format: 'sparrow',
          source: sample({ rotation: 270, pivots: false, trims: engine === 'phaser4' }),
          details: {},
        },
      ] as const,
  ),
)('$engine draws $format (%#)', async ({ engine, format, source, details: expected }) => {
  await engines.withPage(format === 'json' ? saved(source) : await exported(source, format), engine, async (page) => {
    expect(await drawInPhaser(page, source.names, format)).toMatchObject(expected);
    await expectPicture(page, source);
  });
});

test.each([sample({ rotation: 90, pivots: false }), sample({ trims: false, pivots: false, pages: 2 })])(
  'Chromium draws the CSS (%#)',
  async (source) => {
    await engines.withPage(await exported(source, 'css'), undefined, async (page) => {
      const spans = ['ui-hero-run-1', 'ui-7', 'ui-панель'].map(
        (name, index) =>
          `<span class="${name}" style="position: absolute; left: ${index * CELL + INSET}px; top: ${INSET}px"></span>`,
      );
      await page.setContent(`<link rel="stylesheet" href="ui.css">${spans.join('')}`, { waitUntil: 'networkidle' });
      const shot = await page.screenshot({
        omitBackground: true,
        clip: { x: 0, y: 0, width: source.picture.width, height: CELL },
      });
      expect(fingerprints([['page', readPng(shot)]])).toEqual(fingerprints([['page', source.picture]]));
    });
  },
);
