import { CompressionType, FilterType, Transformer, type PngEncodeOptions } from '@napi-rs/image';
import { constants, deflateSync, inflateSync } from 'node:zlib';
import { createImage, type RgbaImage } from '../../core/image/image';
import { wordsOf } from '../../core/pack/draw';

export type PngMode = PngEncodeOptions;

/** A quarter of the time of the others. Its Huffman code is fixed, which suits painted art and not flat art. */
export const QUICK: PngMode = { compressionType: CompressionType.Fast, filterType: FilterType.Paeth };
const UNFILTERED: PngMode = { compressionType: CompressionType.Default, filterType: FilterType.NoFilter };
const FILTERED: PngMode = { compressionType: CompressionType.Default, filterType: FilterType.Adaptive };

/** A quicker mode is taken while its file is at most this many times the plain size. */
const QUICK_TOLERANCE = 1.085;
const UNFILTERED_TOLERANCE = 1.04;
/** Where the encoder's only data chunk begins, after the signature and the header. */
const DATA_CHUNK = 33;
/** Up to here, trying the modes would take longer than using the slowest. */
const SMALL_PIXELS = 2 ** 17;
const BAND_ROWS = 6;
const SAMPLE_PIXELS = 2 ** 17;
const LEAST_BANDS = 8;

export function encodePng({ data, width, height }: RgbaImage, mode: PngMode): Promise<Uint8Array> {
  return Transformer.fromRgbaPixels(data, width, height).png(mode);
}

/** Bands of rows from all over the image, without hidden colour: bleed must not tip a page into a slower mode. */
function sampleOf({ data, width, height }: RgbaImage): RgbaImage {
  const bands = Math.max(LEAST_BANDS, Math.floor(SAMPLE_PIXELS / (width * BAND_ROWS)));
  const bandRows = Math.min(BAND_ROWS, Math.ceil(height / bands));
  const sample = createImage(width, bands * bandRows);
  for (let band = 0; band < bands; band++) {
    const top = Math.floor(((band + 0.5) / bands) * (height - bandRows));
    sample.data.set(data.subarray(top * width * 4, (top + bandRows) * width * 4), band * bandRows * width * 4);
  }
  const pixels = wordsOf(sample);
  for (let index = 0; index < pixels.length; index++) if (pixels[index] >>> 24 === 0) pixels[index] = 0;
  return sample;
}

/** What filtering, runs and a Huffman code made for the picture give: the size that a plain PNG writer reaches. */
function plainSize(quick: Uint8Array): number {
  const length = new DataView(quick.buffer, quick.byteOffset).getUint32(DATA_CHUNK);
  const filtered = inflateSync(quick.subarray(DATA_CHUNK + 8, DATA_CHUNK + 8 + length), {
    chunkSize: 8 * SAMPLE_PIXELS,
  });
  return deflateSync(filtered, { strategy: constants.Z_RLE, chunkSize: 8 * SAMPLE_PIXELS }).length;
}

/**
 * The quickest mode whose file is about as small as usual or, with `smallest`, the one whose file is smallest.
 * Decided by sizes alone, never by time, so that an image always gives the same bytes.
 */
export async function choosePngMode(image: RgbaImage, smallest = false): Promise<PngMode> {
  if (!smallest && image.width * image.height <= SMALL_PIXELS) return FILTERED;
  const sample = sampleOf(image);
  const sizeWith = async (mode: PngMode): Promise<number> => (await encodePng(sample, mode)).length;
  if (smallest) return (await sizeWith(UNFILTERED)) < (await sizeWith(FILTERED)) ? UNFILTERED : FILTERED;
  const quick = await encodePng(sample, QUICK);
  const plain = plainSize(quick);
  if (quick.length <= QUICK_TOLERANCE * plain) return QUICK;
  return (await sizeWith(UNFILTERED)) <= UNFILTERED_TOLERANCE * plain ? UNFILTERED : FILTERED;
}
