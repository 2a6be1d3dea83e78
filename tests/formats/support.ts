import { basename, dirname } from 'pathe';
import type { Atlas, Region, Rotation } from '../../src/core/atlas/model';
import { spriteImage } from '../../src/core/atlas/pixels';
import { InputError } from '../../src/core/errors';
import type { FileSource, OutputFile } from '../../src/core/files';
import { loadAtlas } from '../../src/core/formats/load';
import { createImage, type RgbaImage } from '../../src/core/image/image';
import { paint, pixelAt } from '../support/files';

export function memoryFiles(initial: Record<string, OutputFile['content']> = {}) {
  const contents = new Map(Object.entries(initial));
  const read = (path: string) => {
    if (!contents.has(path)) throw new InputError(path, 'does not exist');
    return contents.get(path);
  };
  const readImage = async (path: string) => {
    if (typeof read(path) === 'string') throw new InputError(path, 'is not an image');
    return read(path) as RgbaImage;
  };
  const source: FileSource = {
    async readText(path) {
      if (typeof read(path) !== 'string') throw new InputError(path, 'is not text');
      return read(path) as string;
    },
    readImage,
    imageSize: (path) => readImage(path).then(({ width, height }) => ({ width, height })),
    exists: async (path) => contents.has(path),
    realPath: async (path) => path,
    list: async (folder) =>
      [...contents.keys()]
        .filter((path) => dirname(path) === folder)
        .map((path) => ({ name: basename(path), isFolder: false })),
  };
  const write = (files: readonly OutputFile[]) => files.forEach(({ path, content }) => contents.set(path, content));
  return { ...source, write };
}

/** Opaque, and no two pixels alike, so that any turn, flip or shift shows. */
export function pattern(width: number, height: number, seed: number) {
  return paint(width, height, (x, y) => [(x * 23 + 10) % 256, (y * 29 + 20) % 256, (seed * 41 + 30) % 256, 255]);
}

/** Stores upright pixels on a page by the formats' published rules, with none of our own pixel code. */
export function store(page: RgbaImage, content: RgbaImage, x: number, y: number, rotation: Rotation = 0) {
  const { width: w, height: h } = content;
  for (let v = 0; v < h; v++)
    for (let u = 0; u < w; u++) {
      const [across, down] = { 0: [u, v], 90: [h - 1 - v, u], 180: [w - 1 - u, h - 1 - v], 270: [v, w - 1 - u] }[
        rotation
      ];
      page.data.set(pixelAt(content, u, v), ((y + down) * page.width + x + across) * 4);
    }
}

export function untrimmed(content: RgbaImage, trim: Region['trim']) {
  if (!trim) return content;
  const image = createImage(trim.sourceWidth, trim.sourceHeight);
  store(image, content, trim.left, trim.top);
  return image;
}

export type Shape = Omit<Region, 'id' | 'x' | 'y' | 'page' | 'rotation'> & Partial<Pick<Region, 'page' | 'rotation'>>;

/** An atlas in `folder` with these frames in a row on each page, and the sprites that it should give. */
export function buildAtlas(folder: string, shapes: Shape[], animations: Atlas['animations'] = []) {
  const pageCount = Math.max(0, ...shapes.map(({ page = 0 }) => page)) + 1;
  const step = Math.max(1, ...shapes.flatMap(({ width, height }) => [width, height])) + 1;
  const images = Array.from({ length: pageCount }, () => createImage(step * Math.max(1, shapes.length), step));
  const sprites = new Map<string, RgbaImage>();
  const regions = shapes.map((shape, id): Region => {
    const region = { page: 0, rotation: 0 as const, ...shape, id, x: id * step, y: 1 };
    const content = pattern(shape.width, shape.height, id);
    store(images[region.page], content, region.x, region.y, region.rotation);
    sprites.set(shape.name, untrimmed(content, shape.trim));
    return region;
  });
  const pages = images.map(({ width, height }, index) => ({ image: `${folder}/source${index}.png`, width, height }));
  const contents = Object.fromEntries(pages.map(({ image }, index) => [image, images[index]]));
  return { atlas: { pages, regions, animations } as Atlas, sprites, contents };
}

export async function loadSprites(path: string, files: FileSource) {
  const loaded = await loadAtlas(path, files);
  const pages = await Promise.all(loaded.atlas.pages.map(({ image }) => files.readImage(image)));
  const sprites = new Map(loaded.atlas.regions.map((region) => [region.name, spriteImage(pages[region.page], region)]));
  return { ...loaded, sprites };
}

/** Comparable quickly, and readable when it differs. Colour under alpha 0 does not count. */
export function fingerprints(sprites: Iterable<readonly [string, RgbaImage]>) {
  const visible = (data: Uint8Array) => data.map((value, index) => (data[index | 3] === 0 ? 0 : value));
  return new Map(
    Array.from(sprites, ([name, { width, height, data }]) => [
      name,
      `${width}x${height} ${Buffer.from(visible(data)).toString('base64')}`,
    ]),
  );
}
