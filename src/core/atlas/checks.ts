import { basename } from 'pathe';
import type { Severity } from '../diagnostics';
import { fitsWithin, type Rect } from '../geometry';
import { pixelsOf, type RgbaImage } from '../image/image';
import { storedRect, type Atlas, type Page, type Region } from './model';
import { RectIndex } from './rect-index';
import { rectKey, sameRect } from './rects';

export type FlagKind = 'off-page' | 'same-name' | 'overlap' | 'same-pixels' | 'bleed' | 'page-size' | 'page-shape';

/** Something that an engine will handle badly. A region has at most one flag of each kind. */
export interface Flag {
  kind: FlagKind;
  severity: Severity;
  message: string;
  page: number;
  /** A `Region.id`; absent for a flag on the whole page. */
  region?: number;
}

/** The largest texture that every OpenGL ES 2 device in use takes, and the largest that nearly all do. */
const SAFE_SIDE = 2048;
const USUAL_SIDE = 4096;

function flag(region: Region, kind: FlagKind, severity: Severity, problem: string): Flag {
  return { kind, severity, message: `“${region.name}” ${problem}`, page: region.page, region: region.id };
}

function pageFlags({ width, height, image }: Page, page: number): Flag[] {
  const flags: Flag[] = [];
  const name = `${basename(image)} (${width} × ${height})`;
  const side = Math.max(width, height);
  if (side > SAFE_SIDE) {
    const [severity, who, most] =
      side > USUAL_SIDE ? (['warning', 'many', USUAL_SIDE] as const) : (['info', 'older', SAFE_SIDE] as const);
    flags.push({
      kind: 'page-size',
      severity,
      page,
      message: `${name} is too large for ${who} OpenGL ES 2 devices, which stop at ${most}`,
    });
  }
  if (![width, height].every((length) => Number.isInteger(Math.log2(length)))) {
    const message = `${name} is not a power of two: OpenGL ES 2 draws it black with mipmaps or repeat wrapping`;
    flags.push({ kind: 'page-shape', severity: 'info', page, message });
  } else if (width !== height) {
    const message = `${name} is not square, which some OpenGL ES 2 drivers and PVRTC compression need`;
    flags.push({ kind: 'page-shape', severity: 'info', page, message });
  }
  return flags;
}

function nameFlags(regions: readonly Region[]): Flag[] {
  const counts = new Map<string, number>();
  for (const { name } of regions) counts.set(name, (counts.get(name) ?? 0) + 1);
  return regions
    .filter(({ name }) => counts.get(name)! > 1)
    .map((region) => flag(region, 'same-name', 'error', `is the name of ${counts.get(region.name)} regions`));
}

/** Packers store identical sprites once, so regions on exactly one rectangle are only noted. */
function overlapFlags(regions: readonly Region[]): Flag[] {
  const [flags, firstOnRect] = [[] as Flag[], new Map<string, Region>()];
  for (const region of regions) {
    const key = rectKey(storedRect(region));
    const first = firstOnRect.get(key);
    if (first) flags.push(flag(region, 'same-pixels', 'info', `covers the same pixels as “${first.name}”`));
    else firstOnRect.set(key, region);
  }
  const index = new RectIndex([...firstOnRect.values()], storedRect);
  for (const region of regions) {
    const rect = storedRect(region);
    const other = index.find(rect, (candidate) => !sameRect(storedRect(candidate), rect));
    if (other) flags.push(flag(region, 'overlap', 'warning', `overlaps “${other.name}”`));
  }
  return flags;
}

/** Linear filtering mixes in the pixels just outside. That shows unless they are transparent or repeat the edge. */
function bleedingEdge(image: RgbaImage, { x, y, width, height }: Rect): string | undefined {
  const pixels = pixelsOf(image);
  const row = image.width;
  const [first, last] = [y * row + x, (y + height - 1) * row + x + width - 1];
  const bleeds = (start: number, step: number, count: number, outward: number): boolean => {
    for (let at = start; count-- > 0; at += step) {
      if (pixels[at + outward] >>> 24 && pixels[at + outward] !== pixels[at]) return true;
    }
    return false;
  };
  if (y > 0 && bleeds(first, 1, width, -row)) return 'top';
  if (y + height < image.height && bleeds(last, -1, width, row)) return 'bottom';
  if (x > 0 && bleeds(first, row, height, -1)) return 'left';
  if (x + width < row && bleeds(last, -row, height, 1)) return 'right';
  return undefined;
}

function placementFlags(region: Region, page: Page, image: RgbaImage | undefined): Flag[] {
  const rect = storedRect(region);
  if (!fitsWithin(rect, page)) {
    return [flag(region, 'off-page', 'error', `leaves its ${page.width} × ${page.height} page`)];
  }
  const edge = image && fitsWithin(rect, image) && bleedingEdge(image, rect);
  if (!edge) return [];
  return [flag(region, 'bleed', 'warning', `will bleed at its ${edge} edge under linear filtering`)];
}

/** `images` holds each page's pixels, where they are at hand: bleeding cannot be told without them. */
export function checkAtlas(atlas: Atlas, images: readonly (RgbaImage | undefined)[]): Flag[] {
  const byPage = atlas.pages.map((): Region[] => []);
  for (const region of atlas.regions) byPage[region.page].push(region);
  return [
    nameFlags(atlas.regions),
    atlas.regions.flatMap((region) => placementFlags(region, atlas.pages[region.page], images[region.page])),
    byPage.flatMap(overlapFlags),
    atlas.pages.flatMap(pageFlags),
  ].flat();
}
