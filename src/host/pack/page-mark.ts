import { crc32 } from 'node:zlib';
import { isPng } from '../codecs/header';

/*
 * A packed page ends with a private chunk that holds its index, which is how a later pack tells earlier output from a
 * sprite. Decoders skip the chunk; paint programs drop it, so a page that someone has edited counts as theirs.
 */

const CHUNK = 'frSH';
const PNG_END_BYTES = 12;
const PNG_CHUNK_BYTES = 16;
const WEBP_CHUNK_BYTES = 12;

function markedPng(bytes: Uint8Array, page: number): Buffer {
  const chunk = Buffer.alloc(PNG_CHUNK_BYTES);
  chunk.writeUInt32BE(4);
  chunk.write(CHUNK, 4);
  chunk.writeUInt32LE(page, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([bytes.subarray(0, -PNG_END_BYTES), chunk, bytes.subarray(-PNG_END_BYTES)]);
}

function markedWebp(bytes: Uint8Array, page: number): Buffer {
  const chunk = Buffer.alloc(WEBP_CHUNK_BYTES);
  chunk.write(CHUNK);
  chunk.writeUInt32LE(4, 4);
  chunk.writeUInt32LE(page, 8);
  const marked = Buffer.concat([bytes, chunk]);
  marked.writeUInt32LE(marked.length - 8, 4);
  return marked;
}

export function withPageMark(bytes: Uint8Array, page: number): Buffer {
  return isPng(bytes) ? markedPng(bytes, page) : markedWebp(bytes, page);
}

/** The index of the page, if a pack wrote this file. */
export function pageMarkOf(bytes: Buffer): number | undefined {
  const name = bytes.length - (isPng(bytes) ? PNG_END_BYTES + PNG_CHUNK_BYTES - 4 : WEBP_CHUNK_BYTES);
  if (name < 0 || bytes.toString('latin1', name, name + 4) !== CHUNK) return undefined;
  return bytes.readUInt32LE(name + (isPng(bytes) ? 4 : 8));
}
