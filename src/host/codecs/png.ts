import { CompressionType, FilterType, Transformer, type PngEncodeOptions } from '@napi-rs/image';
import { createImage, type RgbaImage } from '../../core/image/image';
import { wordsOf } from '../../core/pack/draw';

export type PngMode = PngEncodeOptions;

/** A quarter of the time of the others. On painted art nearly as small, on flat or repeating art twice as large. */
export const QUICK: PngMode = { compressionType: CompressionType.Fast, filterType: FilterType.Paeth };
const UNFILTERED: PngMode = { compressionType: CompressionType.Default, filterType: FilterType.NoFilter };
const FILTERED: PngMode = { compressionType: CompressionType.Default, filterType: FilterType.Adaptive };
const QUICKEST_FIRST = [QUICK, UNFILTERED, FILTERED];

/** A quicker mode is taken while its file is at most this many times the smallest. */
const TOLERANCE = 1.13;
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

/** Decided by sizes alone, never by time, so that an image always gives the same bytes. */
export async function choosePngMode(image: RgbaImage): Promise<PngMode> {
  if (image.width * image.height <= SMALL_PIXELS) return FILTERED;
  const sample = sampleOf(image);
  const sizes = await Promise.all(QUICKEST_FIRST.map(async (mode) => (await encodePng(sample, mode)).length));
  return QUICKEST_FIRST[sizes.findIndex((size) => size <= TOLERANCE * Math.min(...sizes))];
}
