import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'pathe';
import type { RgbaImage } from '../../src/core/image/image';
import { paint, pixelAt, readPng } from '../support/files';

/** Different for each seed, and opaque but for a transparent margin that hides colour. */
export function sprite(seed: number, width = 12, height = 9, margin = 0) {
  return paint(width, height, (x, y) => {
    const isInside = x >= margin && y >= margin && x < width - margin && y < height - margin;
    return [(seed * 37 + x * 11) & 255, ((seed >> 3) + y * 13) & 255, (x * y + seed) & 255, isInside ? 255 : 0];
  });
}

/** The size and the pixels as text, without the colour under alpha 0, which a pack may change. */
export function visible({ width, height, data }: RgbaImage) {
  const shown = Buffer.from(data);
  for (let at = 0; at < shown.length; at += 4) if (shown[at + 3] === 0) shown.fill(0, at, at + 3);
  return `${width}x${height} ${shown.toString('base64')}`;
}

interface JsonFrame {
  frame: { x: number; y: number; w: number; h: number };
  rotated: boolean;
  spriteSourceSize: { x: number; y: number };
  sourceSize: { w: number; h: number };
}

/** Follows TexturePacker's rules, with none of our own code. */
export function restore(page: RgbaImage, { frame, rotated, spriteSourceSize, sourceSize }: JsonFrame) {
  return paint(sourceSize.w, sourceSize.h, (x, y) => {
    const [u, v] = [x - spriteSourceSize.x, y - spriteSourceSize.y];
    if (u < 0 || v < 0 || u >= frame.w || v >= frame.h) return [0, 0, 0, 0];
    return rotated ? pixelAt(page, frame.x + frame.h - 1 - v, frame.y + u) : pixelAt(page, frame.x + u, frame.y + v);
  });
}

export function readJson(path: string) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** A JSON atlas and those linked to it, one for each page. */
export function readSheets(path: string) {
  const others: string[] = readJson(path).meta.related_multi_packs ?? [];
  return [path, ...others.map((name) => join(dirname(path), name))].map((file) => {
    const json = readJson(file);
    return { ...json, imagePath: join(dirname(file), json.meta.image) };
  });
}

/** Every frame of a JSON atlas by name, as `visible` gives it. */
export function restoreAll(path: string) {
  const sprites = new Map<string, string>();
  for (const { frames, imagePath } of readSheets(path)) {
    const page = readPng(imagePath);
    for (const [name, frame] of Object.entries<JsonFrame>(frames)) sprites.set(name, visible(restore(page, frame)));
  }
  return sprites;
}

export function expectedOf(files: Record<string, RgbaImage>) {
  return new Map(Object.entries(files).map(([name, image]) => [name, visible(image)]));
}

/** Every file below a folder, hidden ones too, with its bytes. */
export function snapshot(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const contentOf = (path: string) => (statSync(path).isFile() ? readFileSync(path, 'base64') : 'folder');
  return Object.fromEntries(names.map((name) => [name, contentOf(join(folder, name))]));
}

export function inFolder<Content>(folder: string, files: Record<string, Content>) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}
