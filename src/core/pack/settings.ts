import type { FormatName } from '../formats/formats';
import type { Size } from '../geometry';

/** What decides the size of pages and the places on them. */
export interface LayoutSettings {
  /** The gap between sprites. */
  padding: number;
  /** The gap along the edge of a page. */
  border: number;
  /** How many times the edge pixels are repeated around a sprite. */
  extrude: number;
  rotate: boolean;
  maxSize: number;
  pot: boolean;
  square: boolean;
  /** Every page has this size, whatever the three settings above say. */
  fixedSize?: Size;
}

export interface PackSettings extends LayoutSettings {
  trim: boolean;
  /** Trimming takes an alpha up to this for empty. */
  alphaThreshold: number;
  /** Stores identical sprites once. */
  dedupe: boolean;
  bleed: boolean;
  premultiply: boolean;
  /** Makes animations from numbered names. */
  animations: boolean;
  imageFormat: 'png' | 'webp';
  /** Takes longer, for smaller PNGs. */
  compress: boolean;
  /** One atlas is written for each. */
  scales: number[];
  scaleFilter: 'smooth' | 'nearest';
}

export const defaultPackSettings: PackSettings = {
  padding: 2,
  border: 0,
  extrude: 0,
  rotate: false,
  maxSize: 4096,
  pot: false,
  square: false,
  trim: true,
  alphaThreshold: 0,
  dedupe: true,
  bleed: true,
  premultiply: false,
  animations: true,
  imageFormat: 'png',
  compress: false,
  scales: [1],
  scaleFilter: 'smooth',
};

/** The command line, the project file and the window all keep to these. */
export const settingLimits = { spacing: 256, alphaThreshold: 254, leastScale: 0.01, mostScale: 16, scales: 8 } as const;

/** Everything that decides the bytes of a pack's files. */
export interface PackJob extends PackSettings {
  /** Folders, images and atlases. */
  inputs: string[];
  /** The data file. Pages are named after it. */
  output: string;
  /** By default, what the output's extension suggests. */
  format?: FormatName;
}

export const SCALES_EXPECTED = `Expected up to ${settingLimits.scales} factors from ${settingLimits.leastScale} to ${settingLimits.mostScale}, such as 1,0.5.`;

/** Reads `1,0.5` or `1x 0.5x`. */
export function parseScales(text: string): number[] | undefined {
  const scales = text
    .trim()
    .split(/[\s,;]+/)
    .map((part) => Number(part.replace(/x$/i, '')));
  const isValid = (scale: number): boolean => scale >= settingLimits.leastScale && scale <= settingLimits.mostScale;
  return scales.length <= settingLimits.scales && scales.every(isValid) ? scales : undefined;
}
