import { expect, test } from 'vitest';
import { animationsFromNames, durationOf, playedFrames } from '../../src/core/atlas/animation';
import type { Animation, Direction } from '../../src/core/atlas/model';

function grouped(names: string[]) {
  const animations = animationsFromNames(names.map((name, id) => ({ id, name })));
  return Object.fromEntries(animations.map(({ name, frames }) => [name, frames.map(({ region }) => names[region])]));
}

test('numbered names become animations in natural order', () => {
  expect(grouped(['run_10', 'run_2', 'idle', 'run_1', 'jump1'])).toEqual({ run: ['run_1', 'run_2', 'run_10'] });
});

test.each([
  ['hero/run', ['hero/run_01.png', 'hero/run_02.png']],
  ['hero/run', ['hero/run/1.PNG', 'hero/run/2.PNG']],
  ['Walk', ['Walk (1).png', 'Walk (2).png']],
  ['p1_walk', ['p1_walk01', 'p1_walk02']],
  ['бег', ['бег 0.aseprite', 'бег 1.aseprite']],
  ['animation', ['0001.png', '0002.png']],
])('%s is named from %j', (name, names) => {
  expect(grouped(names)).toEqual({ [name]: names });
});

const animation = (direction: Direction): Animation => ({
  name: 'a',
  direction,
  frames: [{ region: 0 }, { region: 1, duration: 200 }, { region: 2 }],
});

test.each([
  ['forward', [0, 1, 2], 400],
  ['reverse', [2, 1, 0], 400],
  ['pingpong', [0, 1, 2, 1], 600],
] as const)('one %s loop', (direction, shown, milliseconds) => {
  const frames = playedFrames(animation(direction));
  expect(frames.map(({ region }) => region)).toEqual(shown);
  expect(frames.reduce((total, frame) => total + durationOf(frame), 0)).toBe(milliseconds);
});
