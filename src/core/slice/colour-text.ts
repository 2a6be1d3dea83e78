import type { Rgb } from './key';

const NAMED = new Map(
  Object.entries({
    black: '000',
    white: 'fff',
    red: 'f00',
    lime: '0f0',
    green: '008000',
    blue: '00f',
    cyan: '0ff',
    magenta: 'f0f',
    fuchsia: 'f0f',
    yellow: 'ff0',
  }),
);

/** Reads `#ff00ff`, `f0f`, `0xFF00FF`, `255,0,255`, `rgb(255, 0, 255)` and the CSS names of the usual keys. */
export function parseColour(text: string): Rgb | undefined {
  const colour = text.trim().toLowerCase();
  const hex = NAMED.get(colour) ?? /^(?:#|0x)?([\da-f]{3}|[\da-f]{6})$/.exec(colour)?.[1];
  if (hex) {
    const value = parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16);
    return [value >> 16, (value >> 8) & 255, value & 255];
  }
  const channels = /^(?:rgb\()?(\d+)[, ]+(\d+)[, ]+(\d+)\)?$/.exec(colour)?.slice(1).map(Number);
  return channels?.every((channel) => channel <= 255) ? [channels[0], channels[1], channels[2]] : undefined;
}

export function colourText(colour: Rgb): string {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
