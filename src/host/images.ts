import { Transformer } from '@napi-rs/image';
import { imageSize } from 'image-size';
import { InputError, messageOf } from '../core/errors';
import type { Size } from '../core/geometry';
import { createImage, type RgbaImage } from '../core/image/image';
import { checkImageSize, limits } from '../core/limits';
import { readBytes } from './read';

function sizeInHeader(path: string, bytes: Uint8Array): Size {
  let size: Size;
  try {
    size = imageSize(bytes);
  } catch {
    throw new InputError(path, 'is not a PNG, JPEG or WebP image');
  }
  checkImageSize(path, size);
  return { width: size.width, height: size.height };
}

/** The decoder returns the file's own channels and depth: 1 to 4 channels of 8 or 16 bits. */
function toRgba(raw: Uint8Array, { width, height }: Size, deep: boolean): RgbaImage {
  const samples = deep ? new Uint16Array(new Uint8Array(raw).buffer).map((value) => Math.round(value / 257)) : raw;
  const channels = samples.length / (width * height);
  if (channels === 4 && !deep) return { width, height, data: raw };
  const image = createImage(width, height);
  const step = channels < 3 ? 0 : 1;
  for (let from = 0, to = 0; from < samples.length; from += channels, to += 4) {
    image.data[to] = samples[from];
    image.data[to + 1] = samples[from + step];
    image.data[to + 2] = samples[from + 2 * step];
    image.data[to + 3] = channels % 2 === 0 ? samples[from + channels - 1] : 255;
  }
  return image;
}

export async function decodeImage(path: string, bytes: Uint8Array): Promise<RgbaImage> {
  const size = sizeInHeader(path, bytes);
  try {
    const deep = bytes[0] === 0x89 && bytes[24] === 16;
    return toRgba(await new Transformer(bytes).rawPixels(), size, deep);
  } catch (error) {
    throw new InputError(path, `is a damaged image (${messageOf(error)})`);
  }
}

export async function readImage(path: string): Promise<RgbaImage> {
  return decodeImage(path, readBytes(path, limits.imageFileBytes));
}

export function readImageSize(path: string): Size {
  return sizeInHeader(path, readBytes(path, limits.imageFileBytes));
}

/** Lossless WebP for a `.webp` path, else PNG. */
export function encodeImage(path: string, { data, width, height }: RgbaImage): Promise<Uint8Array> {
  const transformer = Transformer.fromRgbaPixels(data, width, height);
  return path.toLowerCase().endsWith('.webp') ? transformer.webpLossless() : transformer.png();
}
