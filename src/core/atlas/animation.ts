import { withoutImageExtension } from '../formats/names';
import { compareNatural } from '../natural-order';
import { DEFAULT_FRAME_DURATION, type Animation, type AnimationFrame, type Region } from './model';

const SEPARATORS = ' _-./#(';

/** `hero/run_01.png`, `hero/run/1.png` and `hero/run (1)` all give `hero/run`; a name with no last number, nothing. */
function sequenceName(name: string): string | undefined {
  const stem = withoutImageExtension(name).replace(/\)$/, '');
  let end = stem.length;
  while (end > 0 && /\d/.test(stem[end - 1])) end--;
  if (end === stem.length) return undefined;
  while (end > 0 && SEPARATORS.includes(stem[end - 1])) end--;
  return stem.slice(0, end) || 'animation';
}

/** One animation for each run of two or more names that differ only in their last number, in natural order. */
export function animationsFromNames(regions: readonly Pick<Region, 'id' | 'name'>[]): Animation[] {
  const sequences = new Map<string, AnimationFrame[]>();
  for (const { id, name } of [...regions].sort((a, b) => compareNatural(a.name, b.name))) {
    const sequence = sequenceName(name);
    if (sequence === undefined) continue;
    const frames = sequences.get(sequence) ?? [];
    frames.push({ region: id });
    sequences.set(sequence, frames);
  }
  return [...sequences]
    .filter(([, frames]) => frames.length > 1)
    .map(([name, frames]) => ({ name, frames, direction: 'forward' }));
}

export function durationOf(frame: AnimationFrame): number {
  return frame.duration ?? DEFAULT_FRAME_DURATION;
}

/** The frames of one loop as they are shown. Ping-pong does not repeat its first and last. */
export function playedFrames({ frames, direction }: Animation): AnimationFrame[] {
  if (direction === 'reverse') return [...frames].reverse();
  return direction === 'pingpong' ? [...frames, ...frames.slice(1, -1).reverse()] : frames;
}
