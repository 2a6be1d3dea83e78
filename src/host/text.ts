import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { dirname } from 'pathe';
import { limits } from '../core/limits';
import { readBytes } from './read';
import { recoverFolder } from './staging/journal';

/** An atlas and its pages are swapped in together, so a swap that was cut short is settled before its data is read. */
export function readTextBytes(path: string): Buffer {
  recoverFolder(dirname(path));
  return readBytes(path, limits.textFileBytes);
}

export function readText(path: string): string {
  return decodeText(readTextBytes(path));
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Encodes text with the BOM, and so the encoding, of the bytes that it replaces. */
export function encodeTextLike(previous: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(previous);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
