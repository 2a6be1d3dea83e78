import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  type VideoCodec,
} from 'mediabunny';
import type { Size } from '../../core/geometry';
import type { RgbaImage } from '../../core/image/image';
import type { Encoder } from './encoder';

const CODECS: Record<'webm' | 'mp4', VideoCodec[]> = { webm: ['vp9', 'vp8', 'av1'], mp4: ['avc', 'vp9', 'av1'] };

/** Video has no alpha, so the frame goes over black. A larger size repeats its last row and column. */
function flattened({ data, width, height }: RgbaImage, size: Size): Uint8Array {
  const flat = new Uint8Array(size.width * size.height * 4).fill(255);
  for (let y = 0, to = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, to += 4) {
      const from = (Math.min(y, height - 1) * width + Math.min(x, width - 1)) * 4;
      for (let channel = 0; channel < 3; channel++)
        flat[to + channel] = (data[from + channel] * data[from + 3] + 127) / 255;
    }
  }
  return flat;
}

export async function videoEncoder(container: 'webm' | 'mp4', { width, height }: Size, fps: number): Promise<Encoder> {
  // H.264 takes even sizes only.
  const size = container === 'mp4' ? { width: width + (width % 2), height: height + (height % 2) } : { width, height };
  const codec = await getFirstEncodableVideoCodec(CODECS[container], size);
  if (!codec) throw new Error(`this browser cannot encode ${container} at ${width}x${height}`);
  const target = new BufferTarget();
  const format = container === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target });
  const source = new VideoSampleSource({ codec, bitrate: QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  let count = 0;
  return {
    async add(frame) {
      const shape = { format: 'RGBX', codedWidth: size.width, codedHeight: size.height } as const;
      const sample = new VideoSample(flattened(frame, size), { ...shape, timestamp: count++ / fps, duration: 1 / fps });
      await source.add(sample).finally(() => sample.close());
    },
    async finish() {
      await output.finalize();
      return [new Uint8Array(target.buffer ?? new ArrayBuffer(0))];
    },
    cancel: () => output.cancel(),
  };
}
