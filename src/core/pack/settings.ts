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
  scales: [1],
  scaleFilter: 'smooth',
};

/** The command line, the project file and the window all keep to these. */
export const settingLimits = { spacing: 256, alphaThreshold: 254, leastScale: 0.01, mostScale: 16 } as const;
