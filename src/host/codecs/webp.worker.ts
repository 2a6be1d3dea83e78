/// <reference types="vite/client" />
import createEncoder, { type WebPModule } from '@jsquash/webp/codec/enc/webp_enc.js';
import wasmUrl from '@jsquash/webp/codec/enc/webp_enc.wasm?url&inline';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { parentPort, workerData } from 'node:worker_threads';
import type { RgbaImage } from '../../core/image/image';

const { data, width, height }: RgbaImage = workerData;
const wasmBinary = Buffer.from(wasmUrl.slice(wasmUrl.indexOf(',') + 1), 'base64');
// For a lossless file, `quality` and `method` are effort.
const options = { ...defaultOptions, lossless: 1, exact: 1, quality: 20, method: 1 };
void createEncoder({ wasmBinary }).then((encoder: WebPModule) =>
  parentPort?.postMessage(encoder.encode(data, width, height, options)),
);
