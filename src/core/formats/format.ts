import type { Atlas, Region } from '../atlas/model';
import type { Draft } from './draft';
import type { Value } from './value';

/** A data file, parsed if it is JSON or XML. An XML element's keys are its attributes, its children and `#text`. */
export interface SourceFile {
  path: string;
  text: string;
  json?: Value;
  xml?: Value;
}

export interface TextFile {
  path: string;
  content: string;
}

export interface Written {
  /** The first is at the path that was asked for. */
  files: TextFile[];
  /** What the format could not hold, and what its engines get wrong. */
  notices: string[];
}

export interface Target {
  path: string;
  /** Every data file being written together, for formats that take one a page. */
  paths: string[];
  /** The nearest folder above with the format's `rootMarker`. */
  root?: string;
  notice(message: string): void;
}

export type Feature =
  | 'pivots'
  | 'borders'
  | 'padding'
  | 'animations'
  | 'durations'
  | 'direction'
  | 'once'
  | 'premultiplied'
  | 'scale'
  | 'unknown';

export interface Reader {
  recognises(file: SourceFile): boolean;
  read(file: SourceFile, draft: Draft): void | Promise<void>;
}

export interface Format {
  label: string;
  extension: string;
  /** The clockwise turn of a rotated frame; 0 if frames cannot be turned. */
  turn: 0 | 90 | 270;
  trims: boolean;
  /** Several pages in one file, in one file each that the engine follows, or only one page. */
  pages: 'together' | 'linked' | 'single';
  holds: readonly Feature[];
  /** Regions that must be stored upright and untrimmed although others need not. */
  storesPlain?(region: Region): boolean;
  /** The nearest name that the format can hold. */
  safeName?(name: string): string;
  rootMarker?: string;
  reader?: Reader;
  /**
   * Names are unique and regions fit `turn` and `trims`. Where each page has a file, `page` says which to write;
   * the atlas is always whole.
   */
  write(atlas: Atlas, target: Target, page: number): string;
}
