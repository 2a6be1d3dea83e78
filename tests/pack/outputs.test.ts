import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { writeOutputs } from '../../src/host/outputs';
import { recoverFolder } from '../../src/host/staging/journal';
import { readPng, tempFolder } from '../support/files';
import { snapshot, sprite } from './support';

const NOT_POSIX = 'needs POSIX modes and links';
const isWindows = process.platform === 'win32';
/** Above any real process id. */
const DEAD_JOB = '.fragsheet-99999999-abc';

function restoreFs() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

afterEach(restoreFs);

/** Makes the Nth call that changes the disk fail as a full one does. */
function fillDiskAt(step: number) {
  let calls = 0;
  for (const name of ['writeFileSync', 'renameSync', 'mkdirSync'] as const) {
    const original = fs[name] as (...args: unknown[]) => undefined;
    vi.spyOn(fs, name).mockImplementation((...args: unknown[]) => {
      if (++calls !== step) return original(...args);
      if (name === 'writeFileSync') original(args[0], 'half');
      throw Object.assign(new Error('no space left'), { code: 'ENOSPC' });
    });
  }
  syncBuiltinESMExports();
}

test('writes text, bytes and images, making folders and leaving nothing else', async () => {
  const folder = tempFolder({ 'a.txt': 'old' });
  await writeOutputs([
    { path: `${folder}/a.txt`, content: 'новый' },
    { path: `${folder}/deep/er/b.png`, content: sprite(1) },
    { path: `${folder}/${'c'.repeat(250)}`, content: new Uint8Array([1, 2]) },
  ]);
  expect(Object.keys(snapshot(folder))).toHaveLength(5);
  expect(fs.readFileSync(`${folder}/a.txt`, 'utf8')).toBe('новый');
  expect(readPng(`${folder}/deep/er/b.png`)).toEqual(sprite(1));
});

test('a full disk at any step gives a clear message, the old files and no litter', async () => {
  let step = 1;
  for (; ; step++) {
    const folder = tempFolder({ 'ui.json': 'old data', 'ui.png': 'old page' });
    const before = snapshot(folder);
    const files = ['ui.png', 'ui-2.png', 'new/ui.css', 'ui.json'].map((name) => ({
      path: `${folder}/${name}`,
      content: 'new',
    }));
    fillDiskAt(step);
    const message = await writeOutputs(files).catch((error: Error) => error.message);
    restoreFs();
    if (!message) break;
    expect(message.replace(folder, '')).toMatch(/^[\w./-]*: the disk is full$/);
    expect(message).not.toContain('.fragsheet-');
    expect(snapshot(folder)).toEqual(before);
  }
  expect(step).toBeGreaterThan(12);
});

test('a read-only folder or file is named and left as it was', async ({ skip }) => {
  skip(isWindows, NOT_POSIX);
  // Root may write anywhere, and others may not be able to reach the scratch folder.
  const isRoot = process.geteuid?.() === 0;
  const folder = isRoot ? fs.mkdtempSync('/tmp/fragsheet-') : tempFolder();
  for (const name of ['locked', 'open']) fs.mkdirSync(`${folder}/${name}`);
  fs.writeFileSync(`${folder}/open/a.json`, 'old', { mode: 0o444 });
  for (const [name, mode] of Object.entries({ '': 0o755, locked: 0o555, open: 0o777 }))
    fs.chmodSync(`${folder}/${name}`, mode);
  const before = snapshot(folder);
  if (isRoot) process.seteuid?.(65_534);
  try {
    for (const path of [`${folder}/locked/a.json`, `${folder}/open/a.json`]) {
      const files = [`${folder}/open/fine.png`, path].map((each) => ({ path: each, content: 'new' }));
      await expect(writeOutputs(files)).rejects.toThrow(`${path}: permission denied`);
    }
    expect(snapshot(folder)).toEqual(before);
  } finally {
    if (isRoot) process.seteuid?.(0);
    fs.rmSync(folder, { recursive: true });
  }
});

test('a replaced file keeps its mode, and a link is written through', async ({ skip }) => {
  skip(isWindows, NOT_POSIX);
  const folder = tempFolder({ 'real/a.frag': 'old' });
  fs.chmodSync(`${folder}/real/a.frag`, 0o764);
  fs.symlinkSync('real/a.frag', `${folder}/link.frag`);
  await writeOutputs([{ path: `${folder}/link.frag`, content: 'new' }]);
  expect(fs.lstatSync(`${folder}/link.frag`).isSymbolicLink()).toBe(true);
  expect(fs.readFileSync(`${folder}/real/a.frag`, 'utf8')).toBe('new');
  expect(fs.statSync(`${folder}/real/a.frag`).mode & 0o777).toBe(0o764);
});

test('a folder in the way, or one path given twice, changes nothing', async () => {
  const folder = tempFolder({ 'ui.png': 'old', 'ui.json/inside': '' });
  const before = snapshot(folder);
  const write = (...names: string[]) =>
    writeOutputs(names.map((name) => ({ path: `${folder}/${name}`, content: 'new' })));
  await expect(write('ui.png', 'ui.json')).rejects.toThrow('ui.json: is a folder, not a file');
  await expect(write('ui.png', 'ui.png')).rejects.toThrow('ui.png: is named by two');
  expect(snapshot(folder)).toEqual(before);
});

test('a downloaded journal cannot touch a file outside its folder', ({ skip }) => {
  skip(isWindows, NOT_POSIX);
  const folder = tempFolder({ 'mine.txt': 'mine', 'download/inside.txt': 'old' });
  fs.symlinkSync('../mine.txt', `${folder}/download/link`);
  const names = ['../mine.txt', `${folder}/mine.txt`, '..\\mine.txt', 'link', '..', 'inside.txt'];
  names.forEach((_name, index) => fs.writeFileSync(`${folder}/download/${DEAD_JOB}-${index}.new`, 'theirs'));
  const entries = [['/../../mine.txt', 'inside.txt'], null, ...names.entries()];
  fs.writeFileSync(`${folder}/download/${DEAD_JOB}.swap`, JSON.stringify(entries));
  recoverFolder(`${folder}/download`);
  expect(Object.keys(snapshot(folder))).toEqual(['download', 'download/inside.txt', 'download/link', 'mine.txt']);
  expect(fs.readFileSync(`${folder}/mine.txt`, 'utf8')).toBe('mine');
  expect(fs.readFileSync(`${folder}/download/inside.txt`, 'utf8')).toBe('theirs');
});

test('recovery leaves the staged files of a job that is still running', () => {
  const running = `.fragsheet-${process.pid}-abc-0.new`;
  const folder = tempFolder({ [running]: '', [`${DEAD_JOB}-0.new`]: '', [`${DEAD_JOB}.swap`]: '{ torn' });
  recoverFolder(folder);
  expect(fs.readdirSync(folder)).toEqual([running]);
});
