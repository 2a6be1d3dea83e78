import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'pathe';
import { PNG } from 'pngjs';
import type { RgbaImage } from '../../src/core/image/image';

export const repository = resolve(import.meta.dirname, '../..');

/** Tests that need it skip themselves, saying so, when it is unset. */
export const corpus = process.env.FRAGSHEET_CORPUS && resolve(process.env.FRAGSHEET_CORPUS);
export const NO_CORPUS = 'FRAGSHEET_CORPUS is not set';

/** The test run makes this folder and removes it at the end. */
const scratch = process.env.FRAGSHEET_SCRATCH ?? tmpdir();

/** PNGs go through pngjs, so that tests do not check our codec with itself. */
export function readPng(source: string | Buffer): RgbaImage {
  const { width, height, data } = PNG.sync.read(typeof source === 'string' ? readFileSync(source) : source);
  return { width, height, data: new Uint8Array(data) };
}

export function pngBytes({ width, height, data }: RgbaImage) {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
}

export function paint(width: number, height: number, colourAt: (x: number, y: number) => number[]): RgbaImage {
  const data = new Uint8Array(width * height * 4);
  for (let index = 0; index < width * height; index++)
    data.set(colourAt(index % width, Math.floor(index / width)), index * 4);
  return { width, height, data };
}

export function pixelAt({ width, data }: RgbaImage, x: number, y: number) {
  return Array.from(data.subarray((y * width + x) * 4, (y * width + x + 1) * 4));
}

export type Files = Record<string, string | Uint8Array | RgbaImage>;

export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || content instanceof Uint8Array ? content : pngBytes(content),
    );
  }
}

/** A new folder holding these files. */
export function tempFolder(files: Files = {}) {
  const folder = resolve(realpathSync(mkdtempSync(join(scratch, 'fragsheet-'))));
  writeFiles(folder, files);
  return folder;
}
