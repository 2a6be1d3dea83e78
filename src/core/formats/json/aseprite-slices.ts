import { trimOf, type Region } from '../../atlas/model';
import type { Value } from '../value';
import { bordersAround, centreOf, readPoint, readRect } from './frames';
import { json } from './text';

function applyKey(key: Value, region: Region): void {
  const { sourceWidth: width, sourceHeight: height } = trimOf(region);
  const bounds = readRect(key.need('bounds'));
  const [pivot, centre] = [key.get('pivot'), key.get('center')];
  if (pivot && width > 0 && height > 0) {
    const { x, y } = readPoint(pivot);
    region.pivot ??= { x: (bounds.x + x) / width, y: (bounds.y + y) / height };
  }
  if (centre && bounds.width === width && bounds.height === height)
    region.borders ??= bordersAround(readRect(centre), bounds);
}

/**
 * Takes pivots and nine-slices from the slices, and returns the names of those that say more than that.
 * A slice named after a frame is about that frame alone; any other holds from each key's frame until the next key.
 */
export function readSlices(slices: readonly Value[], frames: readonly Region[]): string[] {
  return slices.flatMap((slice) => {
    const name = slice.need('name').text();
    const keys = slice.need('keys').items();
    const starts = keys.map((key) => key.need('frame').number());
    const ownFrame = keys.length === 1 && frames[starts[0]]?.name === name;
    keys.forEach((key, index) => {
      for (const region of frames.slice(starts[index], ownFrame ? starts[0] + 1 : starts[index + 1]))
        applyKey(key, region);
    });
    return ownFrame ? [] : [name];
  });
}

export function sliceOf(region: Region, frame: number): string[] {
  const { name, pivot, borders } = region;
  if (!pivot && !borders) return [];
  const { sourceWidth: w, sourceHeight: h } = trimOf(region);
  const key = {
    frame,
    bounds: { x: 0, y: 0, w, h },
    center: borders && centreOf(region, borders),
    pivot: pivot && { x: pivot.x * w, y: pivot.y * h },
  };
  return [json({ name, color: '#0000ffff', keys: [key] }) as string];
}
