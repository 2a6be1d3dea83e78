import { regionsOn, trimOf, type Atlas, type Borders, type Page, type Region } from '../../atlas/model';
import type { Format, SourceFile, Target } from '../format';
import { listed, referenceTo } from '../names';
import { readLibgdx } from './read';

type Field = [key: string, value: (string | number | boolean)[] | undefined];

/** A region's name in the file, and its index if it is a frame of the animation of that name. */
type Label = [name: string, index: number];

interface Layout {
  page(page: Page, scale: number | undefined): Field[];
  region(region: Region, index: number): Field[];
  line(key: string, values: string[], inRegion: boolean): string;
}

/** An animation is a name with indexes, so it is held only if its frames are `NAME_0`, `NAME_1`... in rising order. */
function indexedLabels({ regions, animations }: Atlas, target: Target): Map<number, Label> {
  const names = new Map(regions.map(({ id, name }) => [id, name]));
  const taken = new Set(names.values());
  const labels = new Map<number, Label>();
  const lost = animations.filter(({ name, frames }) => {
    const indexes = frames.map(({ region }) => {
      const match = /^(.*)_(0|[1-9]\d{0,8})$/s.exec(names.get(region) ?? '');
      return match?.[1] === name ? Number(match[2]) : -1;
    });
    const held = frames.length > 0 && !taken.has(name) && indexes.every((index, at) => index > (indexes[at - 1] ?? -1));
    if (held) frames.forEach(({ region }, at) => labels.set(region, [name, indexes[at]]));
    return !held;
  });
  if (lost.length > 0)
    target.notice(
      `libGDX holds an animation only as frames named NAME_0, NAME_1..., so not ${listed(lost.map(({ name }) => name))}`,
    );
  return labels;
}

const insets = (borders: Borders | undefined): number[] | undefined =>
  borders && [borders.left, borders.right, borders.top, borders.bottom];

function offsets(region: Region): number[] {
  const { left, top, sourceWidth, sourceHeight } = trimOf(region);
  return [left, sourceHeight - region.height - top, sourceWidth, sourceHeight];
}

function setting({ settings }: Page, key: string, usual: string): Field {
  const value = settings?.find(([name]) => name === key)?.[1] ?? usual;
  return [key, value.split(',').map((part) => part.trim())];
}

const pageFields = (page: Page): Field[] => [
  ['size', [page.width, page.height]],
  setting(page, 'format', 'RGBA8888'),
  setting(page, 'filter', 'Nearest, Nearest'),
  setting(page, 'repeat', 'none'),
];

const current: Layout = {
  page: (page, scale) => [
    ...pageFields(page),
    ['pma', page.premultiplied ? [true] : undefined],
    ['scale', scale === undefined ? undefined : [scale]],
  ],
  region: (region, index) => [
    ['index', index < 0 ? undefined : [index]],
    ['bounds', [region.x, region.y, region.width, region.height]],
    ['offsets', region.trim && offsets(region)],
    ['rotate', region.rotation ? [true] : undefined],
    ['split', insets(region.borders)],
    ['pad', insets(region.padding)],
  ],
  line: (key, values) => `${key}:${values.join(',')}\n`,
};

/** Old runtimes read these by position, and `pad` only after `split`. */
const legacy: Layout = {
  page: pageFields,
  region: (region, index) => [
    ['rotate', [region.rotation !== 0]],
    ['xy', [region.x, region.y]],
    ['size', [region.width, region.height]],
    ['split', insets(region.borders) ?? (region.padding && [0, 0, 0, 0])],
    ['pad', insets(region.padding)],
    ['orig', offsets(region).slice(2)],
    ['offset', offsets(region).slice(0, 2)],
    ['index', [index]],
  ],
  line: (key, values, inRegion) => `${inRegion ? '  ' : ''}${key}: ${values.join(', ')}\n`,
};

/** libGDX makes a nine-patch of the stored rectangle, as it lies. */
const isNinePatch = (region: Region): boolean => region.borders !== undefined;

function write(layout: Layout, atlas: Atlas, target: Target): string {
  const labels = indexedLabels(atlas, target);
  const askew = atlas.regions.filter((region) => isNinePatch(region) && (region.rotation || region.trim));
  if (askew.length > 0)
    target.notice(
      `libGDX stretches a rotated or trimmed nine-patch wrongly (${listed(askew.map(({ name }) => name))})`,
    );
  const lines = (fields: Field[], inRegion: boolean): string =>
    fields.map(([key, values]) => (values ? layout.line(key, values.map(String), inRegion) : '')).join('');
  const pages = atlas.pages.map((page, pageIndex) => {
    const regions = regionsOn(atlas, pageIndex).map((region) => {
      const [name, index] = labels.get(region.id) ?? [region.name, -1];
      return `${name}\n${lines(layout.region(region, index), true)}`;
    });
    return `${referenceTo(page.image, target.path)}\n${lines(layout.page(page, atlas.scale), false)}${regions.join('')}`;
  });
  return `${layout === legacy ? '\n' : ''}${pages.join('\n')}`;
}

const shared = {
  extension: '.atlas',
  turn: 270,
  trims: true,
  pages: 'together',
  storesPlain: isNinePatch,
  // libGDX takes a line with a colon for a field of the region before, and trims each line.
  safeName: (name: string) => name.replace(/[:\0-\x1f\u0085\u2028\u2029\p{Surrogate}]|^\s|\s$|^$/gu, '_'),
} as const;

/** In a file with another extension, a number must follow: `bounds: Rect` is Kotlin. */
function hasField({ path, text }: SourceFile, key: string): boolean {
  const value = /\.atlas(\.txt)?$/i.test(path) ? '' : String.raw`[ \t]*[-\d]`;
  return new RegExp(String.raw`^[ \t]*${key}[ \t]*:${value}`, 'm').test(text);
}

export const libgdx: Format = {
  ...shared,
  label: 'libGDX and Spine',
  holds: ['borders', 'padding', 'animations', 'premultiplied', 'scale'],
  reader: {
    // A page with no regions has only its header to go by.
    recognises: (file) => hasField(file, 'bounds') || (!hasField(file, 'xy') && hasField(file, 'repeat')),
    read: readLibgdx,
  },
  write: (atlas, target) => write(current, atlas, target),
};

export const libgdxLegacy: Format = {
  ...shared,
  label: 'libGDX and Spine, old layout',
  holds: ['borders', 'padding', 'animations'],
  reader: { recognises: (file) => hasField(file, 'xy'), read: readLibgdx },
  write: (atlas, target) => write(legacy, atlas, target),
};
