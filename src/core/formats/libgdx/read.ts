import type { Borders, Rotation } from '../../atlas/model';

import type { Draft, RegionFields } from '../draft';
import type { SourceFile } from '../format';
import { Value, type Entry } from '../value';

const FIELD = /^(xy|bounds|size|orig|offsets?|split|pad|index|rotate|format|filter|repeat|pma|scale)\s*:/;
const POSITION = /^(xy|bounds)\s*:/;
const PAGE_SETTINGS = new Set(['format', 'filter', 'repeat']);

/** A name and the `key: value` lines under it. */
interface Block {
  value: Value;
  afterGap: boolean;
  placed: boolean;
}

/** A line with a colon is a name, not a custom field, if a region's position follows that the block cannot own. */
function startsRegion(lines: string[], index: number, block: Block | undefined): boolean {
  if (FIELD.test(lines[index]) || !block || !(block.placed || block.afterGap)) return false;
  for (let next = index + 1; FIELD.test(lines.at(next) ?? ''); next++) if (POSITION.test(lines[next])) return true;
  return false;
}

function readBlocks({ path, text }: SourceFile): Block[] {
  const lines = text.split('\n').map((line) => line.trim());
  const blocks: Block[] = [];
  lines.forEach((line, index) => {
    const block = blocks.at(-1);
    const colon = line.indexOf(':');
    const afterGap = !block || lines[index - 1] === '';
    if (line === '') return;
    // A page's name has a colon if it is a Windows path.
    if (colon === -1 || (afterGap && /^[a-z]:[\\/]/i.test(line)) || startsRegion(lines, index, block)) {
      blocks.push({ value: new Value(path, index + 1, line, { entries: [] }), afterGap, placed: false });
    } else if (block) {
      const key = line.slice(0, colon).trim();
      if (POSITION.test(line) && block.placed) block.value.fail('has two positions');
      block.placed ||= POSITION.test(line);
      block.value.entries().push([key, new Value(path, index + 1, key, line.slice(colon + 1).trim())]);
    }
  });
  return blocks;
}

function readRotation(value: Value | undefined): Rotation {
  const text = value?.text().toLowerCase() ?? 'false';
  if (!value || text === 'false') return 0;
  const counterClockwise = text === 'true' ? 90 : value.number();
  if (counterClockwise % 90 !== 0) value.fail('should be true, false, 90, 180 or 270');
  return ((360 - (counterClockwise % 360)) % 360) as Rotation;
}

function readInsets(value: Value | undefined): Borders | undefined {
  if (!value) return undefined;
  const [left, right, top, bottom] = value.numbers(4);
  return { left, top, right, bottom };
}

function readRegion(block: Value, name: string): RegionFields {
  const [x, y, width, height] = block.get('bounds')?.numbers(4) ?? [
    ...(block.get('xy') ?? block.need('bounds')).numbers(2),
    ...block.need('size').numbers(2),
  ];
  const [left, bottom, originalWidth, originalHeight] = block.get('offsets')?.numbers(4) ?? [
    ...(block.get('offset')?.numbers(2) ?? [0, 0]),
    ...(block.get('orig')?.numbers(2) ?? [0, 0]),
  ];
  const [sourceWidth, sourceHeight] = [originalWidth || width, originalHeight || height];
  // Spine's sprite sheet export gives the pivot in pixels from the bottom left.
  const origin = block.get('origin')?.numbers();
  return {
    name,
    x,
    y,
    width,
    height,
    rotation: readRotation(block.get('rotate')),
    trim: { left, top: sourceHeight - height - bottom, sourceWidth, sourceHeight },
    pivot:
      origin?.length === 2 ? { x: origin[0] / (sourceWidth || 1), y: 1 - origin[1] / (sourceHeight || 1) } : undefined,
    borders: readInsets(block.get('split')),
    padding: readInsets(block.get('pad')),
  };
}

function readPage(block: Value, draft: Draft): void {
  const size = block.get('size')?.numbers(2);
  const settings = block.entries().filter(([key]: Entry) => PAGE_SETTINGS.has(key));
  draft.scale ??= block.get('scale')?.number();
  draft.pages.push({
    namedIn: block.file,
    image: block.label,
    size: size && { width: size[0], height: size[1] },
    settings: settings.map(([key, value]) => [key, value.text()]),
    ...(block.get('pma')?.flag() && { premultiplied: true }),
  });
}

/** Both layouts. `walk` with index 3 becomes the frame `walk_3` of the animation `walk`. */
export function readLibgdx(file: SourceFile, draft: Draft): void {
  const sequences = new Map<string, { index: number; region: number }[]>();
  for (const { value: block, afterGap, placed } of readBlocks(file)) {
    // Hand-edited files lack the blank line before a page, or have one before a region.
    if (!placed && (afterGap || block.get('filter'))) {
      readPage(block, draft);
      continue;
    }
    if (draft.pages.length === 0) block.fail('comes before any page');
    const index = block.get('index')?.number() ?? -1;
    const region = draft.addRegion(block, readRegion(block, index < 0 ? block.label : `${block.label}_${index}`));
    if (index >= 0 && !sequences.get(block.label)?.push({ index, region }))
      sequences.set(block.label, [{ index, region }]);
  }
  for (const [name, sequence] of sequences) {
    const frames = sequence.sort((a, b) => a.index - b.index).map(({ region }) => ({ region }));
    draft.animations.push({ name, frames, direction: 'forward' });
  }
}
