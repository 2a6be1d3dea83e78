import { expect, test } from 'vitest';
import { addRegions } from '../../src/core/atlas/edits';
import type { Atlas } from '../../src/core/atlas/model';
import { reslice, sliceAround } from '../../src/core/slice/reslice';
import { rect } from './support';

const blank: Atlas = { pages: [{ image: '/art/hero.png', width: 200, height: 200 }], regions: [], animations: [] };

function edited(): Atlas {
  const atlas = addRegions(blank, 0, [rect(0, 0, 10, 10), rect(20, 0, 10, 10), rect(40, 0, 10, 10), rect(60, 0, 7, 9)]);
  const names = ['idle', 'run', 'gone', 'hat'];
  return {
    ...atlas,
    regions: atlas.regions.map((region, index) => ({ ...region, name: names[index], pivot: { x: 0.5, y: 1 } })),
    animations: [
      { name: 'all', direction: 'forward', frames: [{ region: 0 }, { region: 2 }, { region: 1, duration: 40 }] },
    ],
  };
}

test('sprites that stayed, grew or moved keep their names, edits and animations', () => {
  const rects = [rect(0, 0, 10, 10), rect(19, 0, 12, 11), rect(0, 50, 10, 10), rect(100, 100, 7, 9)];
  const { atlas, ...counts } = reslice(edited(), 0, rects);
  expect(counts).toEqual({ kept: 3, added: 1, removed: 1 });
  expect(atlas.regions).toMatchObject(rects);
  expect(atlas.regions.map(({ name, pivot }) => [name, pivot?.y])).toEqual([
    ['idle', 1],
    ['run', 1],
    ['hero_0', undefined],
    ['hat', 1],
  ]);
  expect(atlas.animations[0].frames).toEqual([{ region: 0 }, { region: 1, duration: 40 }]);
});

test('other pages are left alone, and new names avoid theirs', () => {
  const twoPages = addRegions({ ...blank, pages: [blank.pages[0], blank.pages[0]] }, 1, [rect(0, 0, 5, 5)]);
  const { atlas } = reslice(twoPages, 0, [rect(0, 0, 5, 5)]);
  expect(atlas.regions.map(({ name, page }) => [name, page])).toEqual([
    ['hero_1', 0],
    ['hero_0', 1],
  ]);
});

test('slicing around existing regions only adds what they do not cover', () => {
  const before = edited();
  const { atlas } = sliceAround(before, 0, [rect(2, 2, 4, 4), rect(0, 50, 10, 10)]);
  expect(atlas.regions).toMatchObject([...before.regions, rect(0, 50, 10, 10)]);
});
