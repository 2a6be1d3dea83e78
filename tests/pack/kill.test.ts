import { execFile } from 'node:child_process';
import { cpSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/pack/search/orders';
import { mapInParallel } from '../../src/host/parallel';
import { recoverFolder } from '../../src/host/staging/journal';
import { bin, fragsheet } from '../support/cli';
import { tempFolder } from '../support/files';
import { inFolder, snapshot, sprite } from './support';

const spritesFrom = (first: number) =>
  Object.fromEntries(
    Array.from({ length: 9 }, (_item, index) => [`${'abcdefghi'[index]}.png`, sprite(first + index, 20 + first, 24)]),
  );

/** Each job writes into `out`, from the set `old` or `new`. */
const jobs = {
  pack: { kills: 50, args: (set: string) => ['pack', set, '-o', 'out/ui.json', '--max-size', '60'] },
  convert: { kills: 35, args: (set: string) => ['convert', `${set}.json`, '-o', 'out/ui.atlas'] },
  'a lone file, as Save writes': {
    kills: 15,
    args: (set: string) => ['convert', `${set}-plain.json`, '-o', 'out/regions.json'],
  },
};

function run(args: string[], cwd: string, killAt = 0) {
  const env = { ...process.env, KILL_AT: String(killAt) };
  return new Promise<{ signal?: string; steps: number }>((resolve) => {
    execFile(
      process.execPath,
      ['-r', `${import.meta.dirname}/interrupt.cjs`, bin, ...args],
      { cwd, env },
      (error, stdout) => resolve({ signal: error?.signal, steps: Number(/steps: (\d+)/.exec(stdout)?.[1]) }),
    );
  });
}

function copyOf(folder: string) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function prepare(args: (set: string) => string[]) {
  const start = tempFolder({ ...inFolder('old', spritesFrom(0)), ...inFolder('new', spritesFrom(4)) });
  for (const set of ['old', 'new'])
    await run(['pack', set, '-o', `${set}.json`, '--rotate', '--fixed-size', '50x70'], start);
  for (const set of ['old', 'new']) await run(['pack', set, '-o', `${set}-plain.json`], start);
  await run(args('old'), start);
  const finished = copyOf(start);
  const { steps } = await run(args('new'), finished);
  return { start, steps, before: snapshot(`${start}/out`), after: snapshot(`${finished}/out`) };
}

const withoutScratch = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith('.fragsheet-')));

test.each(Object.entries(jobs))(
  '%s, killed at seeded points, leaves all the old files or all the new',
  async (_name, { kills, args }) => {
    const { start, steps, before, after } = await prepare(args);
    expect(after).not.toEqual(before);
    const random = seededRandom();
    const points = Array.from(
      { length: kills },
      (_item, index) => 1 + (index < steps ? index : Math.floor(random() * steps)),
    );
    await mapInParallel(points, 2, async (point) => {
      const folder = copyOf(start);
      expect((await run(args('new'), folder, point)).signal).toBe('SIGKILL');
      for (const [name, bytes] of Object.entries(withoutScratch(snapshot(`${folder}/out`)))) {
        expect([before[name], after[name]], `${name} at step ${point}`).toContain(bytes);
      }
      recoverFolder(`${folder}/out`);
      expect([before, after], `step ${point}`).toContainEqual(snapshot(`${folder}/out`));
    });
  },
);

/** A pack that was killed between two of its swaps. */
async function tornPack() {
  const { start, steps, before, after } = await prepare(jobs.pack.args);
  for (let point = Math.floor(steps / 2); point <= steps; point++) {
    const folder = copyOf(start);
    await run(jobs.pack.args('new'), folder, point);
    const now = snapshot(`${folder}/out`);
    if (now['ui.png'] === after['ui.png'] && now['ui.json'] === before['ui.json']) return { folder, after };
  }
  throw new Error('No kill fell between the swaps.');
}

test('the next command to read a torn atlas finishes the swap, but never over later work', async () => {
  const { folder, after } = await tornPack();
  const edited = copyOf(folder);
  expect(await fragsheet(['unpack', 'out/ui.json', '-o', 'frames'], folder)).toMatchObject({ code: 0 });
  expect(snapshot(`${folder}/out`)).toEqual(after);

  writeFileSync(`${edited}/out/ui.json`, 'restored by hand');
  utimesSync(`${edited}/out/ui.json`, new Date(), new Date(Date.now() + 60_000));
  recoverFolder(`${edited}/out`);
  expect(readFileSync(`${edited}/out/ui.json`, 'utf8')).toBe('restored by hand');
});
