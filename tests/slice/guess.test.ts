import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { dirname, resolve } from 'pathe';
import { expect, test } from 'vitest';
import { debianData } from '../../scripts/debian-data.js';
import type { RgbaImage } from '../../src/core/image/image';
import { guessGrid } from '../../src/core/slice/guess/guess';
import { evidentKey } from '../../src/core/slice/key';
import { maskOf } from '../../src/core/slice/mask';
import { corpus, NO_CORPUS, paint, readPng } from '../support/files';
import { boxes, CLEAR, rect } from './support';

const guess = (image: RgbaImage) => guessGrid(image, maskOf(image, { key: evidentKey(image, 0), tolerance: 0 })).grid;
const grid = (width: number, height: number, margin = 0, spacing = 0) => ({ cell: { width, height }, margin, spacing });

/** Discs that vary in size and place, or shaded tiles that fill their cells. */
function sheet(kind: string, layout: ReturnType<typeof grid>, columns: number, rows: number, background = CLEAR) {
  const { cell, margin, spacing } = layout;
  const [pitchX, pitchY] = [cell.width + spacing, cell.height + spacing];
  return paint(2 * margin + columns * pitchX - spacing, 2 * margin + rows * pitchY - spacing, (x, y) => {
    const [column, row] = [Math.floor((x - margin) / pitchX), Math.floor((y - margin) / pitchY)];
    const [u, v] = [(x - margin - column * pitchX) / cell.width, (y - margin - row * pitchY) / cell.height];
    if (column < 0 || row < 0 || column >= columns || row >= rows || u >= 1 || v >= 1) return background;
    const index = row * columns + column;
    const distance = Math.hypot(u - 0.5 + Math.sin(index * 2.4) * 0.06, v - 0.5 + Math.cos(index * 1.7) * 0.06);
    if (kind === 'discs' && distance > 0.3 + Math.sin(index) * 0.08) return background;
    return [(index * 67) % 255, (index * 29) % 255, distance < 0.2 ? 200 : 60, 255];
  });
}

test.each([
  ['discs', grid(37, 53), 7, 3, CLEAR],
  ['discs', grid(48, 48), 12, 1, CLEAR],
  ['discs', grid(100, 60), 1, 5, CLEAR],
  ['discs', grid(24, 32), 3, 4, [255, 0, 255, 255]],
  ['tiles', grid(16, 16), 20, 12, CLEAR],
  ['tiles', grid(48, 48), 8, 6, CLEAR],
  ['tiles', grid(16, 16, 0, 1), 14, 9, CLEAR],
  ['tiles', grid(32, 32, 1, 1), 8, 6, [0, 0, 0, 255]],
  ['tiles', grid(18, 18, 1, 2), 10, 10, CLEAR],
])('%s in %j', (kind, layout, columns, rows, background) => {
  expect(guess(sheet(kind, layout, columns, rows, background))).toEqual(layout);
});

test('the straight edges of sprites are not taken for seams', () => {
  const figures = Array.from({ length: 8 }, (_, index) =>
    rect((index % 4) * 24 + 3 + (index % 3), (index >> 2) * 24 + 3, 16, 18),
  );
  expect(guess(boxes(96, 48, figures))).toEqual(grid(24, 24));
});

test('the widest sheet, nearly empty, does not take quadratic time for each margin and spacing', () => {
  const sparse = boxes(16_384, 32, [rect(4, 4, 24, 24), rect(36, 4, 24, 24), rect(68, 4, 24, 24)]);
  expect(guess(sparse)).toEqual(grid(24, 24, 4, 8));
});

test('a blank sheet and a single pixel are one cell', () => {
  expect(guess(paint(50, 30, () => CLEAR))).toEqual(grid(50, 30));
  expect(guess(paint(1, 1, () => [1, 2, 3, 255]))).toEqual(grid(1, 1));
});

test.for([
  ['bat-121x89', grid(121, 89)],
  ['character-strip', grid(16, 17)],
  ['colourkey-grid', grid(21, 21, 2, 2)],
  ['irregular', grid(16, 16)],
  ['ninja-grid', grid(16, 16)],
  ['touching-tiles', grid(64, 64)],
] as const)('the corpus sheet %s', ([name, layout], { skip }) => {
  skip(!corpus, NO_CORPUS);
  expect(guess(readPng(`${corpus}/sheets/${name}.png`))).toEqual(layout);
});

test("most of Pingus's animation sheets get the cell size that the game states", { timeout: 300_000 }, ({ skip }) => {
  let folder = '';
  try {
    folder = debianData('pingus-data');
  } catch (error) {
    skip(String(error));
  }
  const stated = new Map<string, string>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!name.endsWith('.sprite')) continue;
    const text = readFileSync(`${folder}/${name}`, 'utf8');
    const [size, array, image] = [/\(size (\d+ \d+)/, /\(array (\d+ \d+)/, /\(image "(.*png)"/].map(
      (key) => key.exec(text)?.[1],
    );
    const path = resolve(dirname(`${folder}/${name}`), image ?? '');
    if (size && image && array && array !== '1 1' && existsSync(path)) stated.set(path, size);
  }
  const right = [...stated].filter(([path, size]) => Object.values(guess(readPng(path)).cell).join(' ') === size);
  console.log(`${right.length} of ${stated.size} grids guessed right`);
  expect(right.length / stated.size).toBeGreaterThan(0.85);
});
