import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { RgbaImage } from '../../src/core/image/image';
import { fragsheet } from '../support/cli';
import { paint, pixelAt, repository } from '../support/files';
import { sharedRenderer, sized } from '../support/renderer';

const NAMES = 'bloom crt dissolve hit-flash metaballs outline palette-swap ripple shockwave water wave'.split(' ');
const shader = (name: string) => `${repository}/shaders/${name}.frag`;

const inSquare = (x: number, y: number, from: number, to: number) => Math.min(x, y) >= from && Math.max(x, y) < to;
const GREEN = [0, 160, 0, 255];
const frame = { frame: { x: 0, y: 0, w: 32, h: 32 } };
const lamp = paint(96, 96, (x, y) => (inSquare(x, y, 40, 56) ? [255, 255, 255, 255] : [40, 40, 40, 255]));
const stripes = paint(96, 96, (x, y) => [(x * 16) % 256, (y * 16) % 256, 90, 255]);
const inputs = {
  'square.png': paint(32, 32, (x, y) => (inSquare(x, y, 8, 24) ? GREEN : [0, 0, 0, 0])),
  'square.json': JSON.stringify({ frames: { square: frame }, meta: { image: 'square.png' } }),
  'lamp.png': lamp,
  'stripes.png': stripes,
};

const renderer = sharedRenderer();
type Options = Parameters<typeof renderer.render>[1];

const render = (name: string, options: Options) =>
  renderer.render({ 'copy.frag': readFileSync(shader(name)), ...inputs }, { ...sized(96, 96), ...options });
const onSquare = (name: string, options: Options) =>
  render(name, { atlas: 'square.json', region: 'square', size: undefined, ...options });
const countPixels = (image: RgbaImage, accept: (pixel: number[], x: number, y: number) => boolean) =>
  Array.from({ length: image.width * image.height }, (_, index) => [
    index % image.width,
    Math.floor(index / image.width),
  ]).filter(([x, y]) => accept(pixelAt(image, x, y), x, y)).length;
const isMoved = (pixel: number[], x: number, y: number) => pixel.join() !== pixelAt(stripes, x, y).join();

test('each has a title, a summary and a thumbnail, and fits a narrow editor', () => {
  const files = readdirSync(`${repository}/shaders`).filter((name) => name.endsWith('.frag'));
  expect(files).toEqual(NAMES.map((name) => `${name}.frag`));
  for (const name of NAMES) {
    const lines = readFileSync(shader(name), 'utf8').split('\n');
    expect(lines[0]).toMatch(/^\/\/ [\w ]+: .+\.$/);
    expect(lines.filter((line) => line.length > 76)).toEqual([]);
    expect(existsSync(`${repository}/shaders/thumbnails/${name}.webp`), name).toBe(true);
  }
});

test('the shaders and the sample projects are clean for OpenGL ES 2', async () => {
  const projects = ['game', 'ripple'].map((name) => `${repository}/samples/${name}.fragsheet.json`);
  const files = [...NAMES.map(shader), ...projects];
  const { stdout } = await fragsheet(['check', ...files, '--target', 'gles2', '--json']);
  expect(JSON.parse(stdout)).toMatchObject(files.map(() => ({ ok: true, diagnostics: [] })));
});

describe('each does what it says, with no project', () => {
  test('outline rims the sprite and leaves it alone', async () => {
    const image = await onSquare('outline', { set: { u_outline: [1, 0, 0, 1] } });
    const row = [4, 5, 7, 8].map((x) => pixelAt(image, x, 16));
    expect(row).toEqual([[0, 0, 0, 0], [255, 0, 0, 255], [255, 0, 0, 255], GREEN]);
  });

  test('hit flash brightens the sprite and keeps its shape', async () => {
    const image = await onSquare('hit-flash', { time: 0 });
    expect(pixelAt(image, 16, 16)[0]).toBeGreaterThan(220);
    expect(countPixels(image, ([, , , alpha]) => alpha > 0)).toBe(256);
  });

  test('palette swap takes its colour from a bound image', async () => {
    const image = await onSquare('palette-swap', { set: { u_fromPalette: [1] }, texture: { u_palette: 'lamp.png' } });
    expect(pixelAt(image, 16, 16)).toEqual([40, 40, 40, 255]);
  });

  test('wave slides columns without losing a pixel', async () => {
    const image = await onSquare('wave', { time: 0.2 });
    expect(countPixels(image, ([, , , alpha]) => alpha > 0)).toBe(256);
    expect(countPixels(image, ([, , , alpha], x, y) => alpha > 0 && !inSquare(x, y, 8, 24))).toBeGreaterThan(10);
  });

  test('bloom spreads light both ways, and only nearby', async () => {
    const image = await render('bloom', { texture: { u_tex0: 'lamp.png' } });
    expect(pixelAt(image, 58, 58)[0]).toBeGreaterThan(55);
    expect(pixelAt(image, 4, 48)).toEqual([40, 40, 40, 255]);
  });

  test('shockwave moves its ring and nothing else', async () => {
    const image = await render('shockwave', { texture: { u_texture_0: 'stripes.png' }, time: 0.3 });
    const offRing = (x: number, y: number) => Math.abs(Math.hypot(x - 47.5, y - 47.5) / 96 - 0.27) > 0.125;
    expect(countPixels(image, isMoved)).toBeGreaterThan(2000);
    expect(countPixels(image, (pixel, x, y) => offRing(x, y) && isMoved(pixel, x, y))).toBe(0);
  });

  test('water carries a drop outwards from frame to frame', async () => {
    const image = await render('water', { texture: { u_tex0: 'stripes.png' }, frames: 10 });
    expect(
      countPixels(image, (pixel, x, y) => Math.hypot(x - 48, y - 48) > 20 && isMoved(pixel, x, y)),
    ).toBeGreaterThan(200);
    expect(isMoved(pixelAt(image, 2, 2), 2, 2)).toBe(false);
  });

  test('crt is dark outside the tube and lit within it', async () => {
    const image = await render('crt', { texture: { u_texture_0: 'lamp.png' }, set: { u_scanlines: [0] } });
    expect(pixelAt(image, 0, 0)).toEqual([0, 0, 0, 255]);
    expect(pixelAt(image, 48, 48)[1]).toBeGreaterThan(240);
  });

  test('metaballs cover part of a dark picture', async () => {
    const image = await render('metaballs', { ...sized(160, 96), time: 1 });
    const share = countPixels(image, (pixel) => Math.max(...pixel.slice(0, 3)) > 128) / (160 * 96);
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.6);
  });
});
