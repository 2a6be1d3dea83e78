import type { Page } from '../atlas/model';
import type { Size } from '../geometry';

export interface PageSummary extends Page {
  fileBytes: number;
}

export interface AtlasSummary {
  output: string;
  scale: number;
  pages: PageSummary[];
  sprites: number;
  /** Fewer than `sprites` where some are identical. */
  stored: number;
  animations: number;
  occupancy: number;
}

export interface PackSummary {
  atlases: AtlasSummary[];
  notices: string[];
}

export interface PackProgress {
  stage: 'Reading sprites' | 'Arranging' | 'Writing pages';
  done: number;
  total: number;
}

/** As RGBA8 textures, without mipmaps. */
export function gpuBytes(pages: readonly Size[]): number {
  return pages.reduce((total, { width, height }) => total + width * height * 4, 0);
}

export function fileBytes(pages: readonly PageSummary[]): number {
  return pages.reduce((total, page) => total + page.fileBytes, 0);
}

export function describeBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${(bytes / 2 ** 10).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function describeOccupancy(occupancy: number): string {
  return `${(occupancy * 100).toFixed(1)}%`;
}
