import { css } from './css';
import type { Format } from './format';
import { godot } from './godot/godot';
import { aseprite } from './json/aseprite';
import { jsonArray, jsonHash } from './json/json';
import { phaserMulti } from './json/phaser-multi';
import { libgdx, libgdxLegacy } from './libgdx/libgdx';
import { andengine } from './xml/andengine';
import { cocos } from './xml/cocos';
import { sparrow } from './xml/sparrow';
import { cTable } from './c/c';

// Readers get their files parsed, so this table brings no parser with it. The first to recognise a file reads it.
export const formats = {
  json: jsonHash,
  'json-array': jsonArray,
  'phaser-multi': phaserMulti,
  aseprite,
  libgdx,
  'libgdx-legacy': libgdxLegacy,
  sparrow,
  cocos,
  andengine,
  godot,
  css,
  c: cTable,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;

export const formatNames = Object.keys(formats) as FormatName[];

/** The format that a file's extension suggests; `json` if none does. */
export function formatForPath(path: string): FormatName {
  const usual = path
    .toLowerCase()
    .replace(/\.atlas\.txt$/, '.atlas')
    .replace(/\.(c|hpp)$/, '.h');
  return formatNames.find((name) => usual.endsWith(formats[name].extension)) ?? 'json';
}
