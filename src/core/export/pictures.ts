import { spriteImage, unpremultiplied } from '../atlas/pixels';
import { InputError } from '../errors';
import { withoutExtension } from '../file-kinds';
import type { FileSource } from '../files';
import { loadAtlas } from '../formats/load';
import { createImage, type RgbaImage } from '../image/image';
import { stockTexture, type StockTexture } from '../shadertoy/stock';
import type { Sampler } from './model';

async function regionImage(path: string, name: string, files: FileSource): Promise<RgbaImage> {
  const { regions, pages } = (await loadAtlas(path, files)).atlas;
  const region =
    regions.find((each) => each.name === name) ?? regions.find((each) => withoutExtension(each.name) === name);
  if (!region) throw new InputError(path, `has no region named "${name}"`);
  const image = spriteImage(await files.readImage(pages[region.page].image), region);
  return pages[region.page].premultiplied ? unpremultiplied(image) : image;
}

/** The pixels of an input that does not change, top row first. */
export async function fixedPixels({ input }: Sampler, files: FileSource): Promise<StockTexture | undefined> {
  const flat = (image: RgbaImage): StockTexture => ({ ...image, depth: 1, channels: 4 });
  if (input.kind === 'image') return flat(await files.readImage(input.image));
  if (input.kind === 'region') return flat(await regionImage(input.atlas, input.region, files));
  if (input.kind === 'stock') return stockTexture(input.stock, input.shape);
  return input.kind === 'none' ? flat(createImage(1, 1)) : undefined;
}

/** RGBA as the shader has to find it, so that uploading the rows in order and untouched is right in every engine. */
export function asUploaded(
  { width, height, channels, data }: StockTexture,
  vUp: boolean,
  premultiply: boolean,
): RgbaImage {
  const image = createImage(width, height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = (vUp ? height - 1 - y : y) * width * channels; x < width; x++, from += channels, to += 4) {
      const alpha = channels === 4 ? data[from + 3] : 255;
      for (let channel = 0; channel < Math.min(channels, 3); channel++) {
        image.data[to + channel] = premultiply
          ? Math.round((data[from + channel] * alpha) / 255)
          : data[from + channel];
      }
      image.data[to + 3] = alpha;
    }
  }
  return image;
}
