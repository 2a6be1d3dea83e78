import type { Profile } from './profile';

/** How well a profile repeats at one pitch, wherever the cells start. */
export interface Rhythm {
  /** 0..1: the share of the variation in solidity that repeats. */
  regularity: number;
  /** The mean solidity by position within the pitch, and the most of those. */
  solid: Float64Array;
  fullest: number;
  /** The position within the pitch where the colour changes most, and how many times more than at any other. */
  seam: number;
  contrast: number;
}

const MOST_CONTRAST = 16;

const mostOf = (values: Float64Array): number => values.reduce((most, value) => Math.max(most, value), 0);

function folded(values: Float64Array, start: number, end: number, pitch: number): Float64Array {
  const [sums, counts] = [new Float64Array(pitch), new Float64Array(pitch)];
  for (let position = start; position < end; position++) {
    sums[position % pitch] += values[position];
    counts[position % pitch]++;
  }
  return sums.map((sum, phase) => sum / (counts[phase] || 1));
}

export function meanOf(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function rhythmOf(profile: Profile, pitch: number): Rhythm {
  const { start, end } = profile;
  const solid = folded(profile.solid, start, end, pitch);
  const mean = meanOf(profile.solid.subarray(start, end));
  let [total, unexplained] = [0, 0];
  for (let position = start; position < end; position++) {
    total += (profile.solid[position] - mean) ** 2;
    unexplained += (profile.solid[position] - solid[position % pitch]) ** 2;
  }
  // Adjusted R squared: a long pitch has so many free values that it would fit anything.
  const freedom = end - start - pitch;
  const regularity = total && freedom > 0 ? Math.max(0, 1 - unexplained / freedom / (total / (end - start))) : 0;
  const change = folded(profile.change, start + 1, end, pitch);
  const strongest = mostOf(change);
  const seam = change.indexOf(strongest);
  const rival = Math.max(mostOf(change.fill(0, seam, seam + 1)), strongest / MOST_CONTRAST, 1);
  return { regularity, solid, fullest: mostOf(solid), seam, contrast: strongest / rival };
}
