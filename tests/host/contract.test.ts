import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { OutsideFolderError } from '../../src/core/errors';
import { Access, folderOpenedBy } from '../../src/host/access';
import { createHost } from '../../src/host/host';
import type { TextFile } from '../../src/protocol/files';
import { paint, readPng, tempFolder, writeFiles, type Files } from '../support/files';
import { transports } from './transports';

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const dot = paint(1, 1, () => [200, 100, 50, 0]);

describe.each(Object.entries(transports))('the host over the %s transport', (_name, connect) => {
  async function open(files: Files) {
    const top = tempFolder({ 'secret.txt': 'secret', 'secret.png': dot, 'opened-too/a.txt': '', 'opened/.keep': '' });
    const folder = `${top}/opened`;
    const access = new Access();
    access.open(folder);
    writeFiles(folder, files);
    return { top, folder, ...(await connect(createHost(access))) };
  }

  test.each([
    ['UTF-8', (text: string) => Buffer.from(text)],
    ['UTF-8 with a BOM', (text: string) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16LE', utf16],
    ['UTF-16BE', (text: string) => utf16(text).swap16()],
  ])('saves %s as it came', async (_encoding, encode) => {
    const { call, folder } = await open({ 'a.frag': encode('// волна\r\n') });
    const path = `${folder}/a.frag`;
    const file = await call<TextFile>('readText', path);
    expect(file).toMatchObject({ text: '// волна\r\n', faithful: true });
    await call('saveText', { path, text: '// 波\r\n', stamp: file.stamp });
    expect(readFileSync(path)).toEqual(encode('// 波\r\n'));
  });

  test('knows when text would not give its bytes back', async () => {
    const { call, folder } = await open({ 'cp1251.frag': Buffer.from([0x2f, 0x2f, 0xe2, 0xee, 0xeb, 0xed, 0xe0]) });
    expect(await call('readText', `${folder}/cp1251.frag`)).toMatchObject({ faithful: false });
  });

  test("does not save over someone else's change", async () => {
    const { call, folder } = await open({ 'a.frag': 'first' });
    const path = `${folder}/a.frag`;
    const { stamp } = await call<TextFile>('readText', path);
    writeFileSync(path, 'theirs');
    expect(await call('saveText', { path, text: 'ours', stamp })).toBeNull();
    expect(await call('saveText', { path, text: 'ours', stamp: null })).toBeNull();
    expect(readFileSync(path, 'utf8')).toBe('theirs');
  });

  test('names the file and the cause', async () => {
    const { call, fetchBytes, folder } = await open({ 'bad.png': 'not a picture', 'sub/a': '' });
    await expect(call('readText', `${folder}/gone.frag`)).rejects.toThrow(
      `${folder}/gone.frag: no such file or folder`,
    );
    await expect(call('readText', `${folder}/sub`)).rejects.toThrow('sub: is a folder');
    const failure = await (await fetchBytes('bytes/image', `path=${folder}/bad.png`)).json();
    expect(failure).toMatchObject({ file: `${folder}/bad.png`, reason: expect.stringContaining('not a PNG') });
  });

  test('validates every call', async () => {
    const { call } = await open({});
    await expect(call('readText', { path: 1 })).rejects.toThrow('Bad input for readText');
    for (const name of ['constructor', '__proto__', 'closeWindow'])
      await expect(call(name)).rejects.toThrow('no method');
  });

  test('carries pixels both ways, colour under alpha 0 included', async () => {
    const { fetchBytes, folder } = await open({ 'dot.png': dot });
    const pixels = await (await fetchBytes('bytes/image', `path=${folder}/dot.png`)).blob();
    const body = new FormData();
    body.set('manifest', JSON.stringify([{ path: `${folder}/new/copy.png`, size: { width: 1, height: 1 } }]));
    body.set('0', pixels);
    expect((await fetchBytes('bytes/outputs', '', { method: 'POST', body })).status).toBe(204);
    expect(readPng(`${folder}/new/copy.png`)).toEqual(dot);
  });

  test('keeps to the opened folder, links included, until the user allows more', async () => {
    const { call, fetchBytes, folder, top } = await open({});
    symlinkSync(`${top}/secret.txt`, `${folder}/link.txt`);
    symlinkSync(`${top}/planted.txt`, `${folder}/dangling.txt`);
    symlinkSync(top, `${folder}/up`);
    for (const name of [
      '../secret.txt',
      'link.txt',
      'dangling.txt',
      'up/secret.txt',
      'up/new/planted.txt',
      '../opened-too/a.txt',
    ]) {
      const path = `${folder}/${name}`;
      const companions = [{ path, content: '' }];
      await expect(call('readText', path)).rejects.toThrow(OutsideFolderError);
      await expect(call('saveText', { path, text: '', stamp: null })).rejects.toThrow(OutsideFolderError);
      await expect(call('saveText', { path: `${folder}/a`, text: '', stamp: null, companions })).rejects.toThrow(
        OutsideFolderError,
      );
      const body = new FormData();
      body.set('manifest', JSON.stringify([{ path }]));
      body.set('0', new Blob(['planted']));
      expect((await fetchBytes('bytes/outputs', '', { method: 'POST', body })).status).toBe(403);
    }
    expect((await fetchBytes('bytes/image', `path=${folder}/up/secret.png`)).status).toBe(403);
    await expect(call('list', `${folder}/up`)).rejects.toThrow(OutsideFolderError);
    expect(existsSync(`${top}/planted.txt`)).toBe(false);

    await call('allow', `${top}/secret.txt`);
    expect(await call('readText', `${folder}/link.txt`)).toMatchObject({ text: 'secret' });
    await expect(call('imageSize', `${top}/secret.png`)).rejects.toThrow(OutsideFolderError);
  });

  test('reports every atomic save, and a file whose folder was made again', async () => {
    const { call, changes, folder } = await open({ 'lib/deep/a.glsl': '' });
    const path = `${folder}/lib/deep/a.glsl`;
    await call('watch', [path]);
    const noticed = async (change: () => void) => {
      await new Promise((resolve) => setTimeout(resolve, 100));
      changes.length = 0;
      change();
      await vi.waitFor(() => expect(changes).toContain(path), { timeout: 20_000 });
    };
    for (const text of ['1', '2', '3']) {
      await noticed(() => {
        writeFileSync(`${path}.tmp`, text);
        renameSync(`${path}.tmp`, path);
      });
    }
    await noticed(() => rmSync(`${folder}/lib`, { recursive: true }));
    await noticed(() => {
      mkdirSync(`${folder}/lib/deep`, { recursive: true });
      writeFileSync(path, '4');
    });
    await noticed(() => writeFileSync(path, '5'));
  });
});

test.each(['.git/HEAD', 'package.json', 'project.godot', 'game.fragsheet.json'])(
  'a lone file reaches up to %s',
  (marker) => {
    const top = tempFolder({ [`game/${marker}`]: '', 'game/art/fx/a.frag': '', 'loose/b.frag': '' });
    expect(folderOpenedBy(`${top}/game/art/fx/a.frag`)).toBe(`${top}/game`);
    expect(folderOpenedBy(`${top}/loose/b.frag`)).toBe(`${top}/loose`);
  },
);
