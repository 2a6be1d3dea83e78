import type { Profile } from './profile';
import { meanOf, rhythmOf, type Rhythm } from './rhythm';

/** One way to divide an axis. A score of 0 is no better than leaving it whole. */
export interface Division {
  cell: number;
  score: number;
  /** The score if the other axis has the same cell size: seams are believed more, as tiles are mostly square. */
  scoreIfSquare: number;
}

interface Layout {
  cell: number;
  margin: number;
  spacing: number;
  pitch: number;
  /** Where each cell that overlaps the content starts. */
  starts: number[];
  /** What is left after the last whole cell. */
  remainder: number;
  /** How many pixels of sprites lie in the spacing. */
  strays: number;
}

const SMALLEST_CELL = 6;
/** Cuts that sever this share of what random cuts would are no evidence of gaps. */
const WORST_CUT = 0.6;
const COST_OF_DIVIDING = 0.35;
const SQUARE_BONUS = 0.4;
/** Decides between sizes that the picture gives no reason to choose from. */
const USUAL_CELLS = new Map([
  [32, 0.1],
  [16, 0.09],
  [64, 0.08],
]);
/** The share of one line's pixels that a tile sheet's artist may have spilt into the spacing. */
const STRAYS = 0.5;

/** Undefined if a sprite would lie outside the cells. */
function layOut(
  profile: Profile,
  cell: number,
  margin: number,
  spacing: number,
  mostStrays: number,
): Layout | undefined {
  const pitch = cell + spacing;
  const starts: number[] = [];
  let [start, strays] = [margin, 0];
  for (; start + cell <= profile.length; start += pitch) {
    for (let gutter = start - spacing; start > margin && gutter < start; gutter++) strays += profile.busy[gutter];
    if (strays > mostStrays) return undefined;
    if (start + cell > profile.start && start < profile.end) starts.push(start);
  }
  const used = start - spacing;
  if (starts.length === 0 || profile.busyEnd > used) return undefined;
  return { cell, margin, spacing, pitch, starts, remainder: profile.length - used, strays };
}

/** Evidence of sprites with gaps between them: many cells, each holding something, and cuts that sever little. */
function gapScore(profile: Profile, { cell, spacing, starts }: Layout, rhythm: Rhythm, meanJoined: number): number {
  const cuts = starts.slice(1);
  const severed = spacing ? 0 : cuts.reduce((sum, cut) => sum + profile.joined[cut], 0) / cuts.length;
  const cleanness = Math.max(0, 1 - severed / (meanJoined * WORST_CUT || 1));
  const filled = starts.filter((start) => profile.solidBefore[start + cell] > profile.solidBefore[start]).length;
  return Math.log2(filled || 1) * (filled / starts.length) * cleanness * (0.45 + rhythm.regularity);
}

/** Evidence of tiles that touch: the colour changes more at the cuts than anywhere else in a cell. */
function seamScore(profile: Profile, { margin, spacing, pitch, starts }: Layout, { seam, contrast }: Rhythm): number {
  if (spacing || seam !== margin % pitch) return 0;
  // A few cuts may meet outlines by chance, and a small cell has few rivals to beat.
  const trust = Math.min(Math.log2(starts.length), 2.5) * Math.min(1, Math.log2(pitch) / 5);
  const cuts = starts.slice(1).filter((cut) => profile.joined[cut] > 0);
  const seen = cuts.filter(
    (cut) => profile.change[cut] > Math.max(profile.change[cut - 1], profile.change[cut + 1]),
  ).length;
  return Math.max(0, Math.log2(contrast)) * trust * 1.5 * (seen / (cuts.length || 1));
}

/** 0..1: how squarely the content meets both ends of its cells, as tiles do. */
function flushness({ cell, margin, pitch }: Layout, { solid, fullest }: Rhythm): number {
  return Math.min(solid[margin % pitch], solid[(margin + cell - 1) % pitch]) / Math.max(fullest, 1);
}

/** Returns the function that lists an axis's plausible divisions for a margin and spacing. */
export function divider(profile: Profile): (margin: number, spacing: number) => Division[] {
  const meanJoined = meanOf(profile.joined.subarray(profile.start, profile.end));
  const rhythms = new Map<number, Rhythm>();

  function judge(layout: Layout): Division | undefined {
    const { cell, margin, spacing, pitch, remainder, starts } = layout;
    const even = remainder === margin || remainder === spacing || remainder === 0;
    if (starts.length === 1) {
      const score = remainder === margin ? 0 : -0.3;
      return { cell, score, scoreIfSquare: score + SQUARE_BONUS / 2 };
    }
    const rhythm = rhythms.get(pitch) ?? rhythmOf(profile, pitch);
    rhythms.set(pitch, rhythm);
    const flush = flushness(layout, rhythm);
    if (layout.strays > 0 && flush < 0.5) return undefined;
    const gutters = margin || spacing ? 0.75 + 0.5 * flush : 1;
    const fit = even ? 1 : 0.25 + 0.45 * rhythm.regularity;
    const [gaps, seams] = [gapScore(profile, layout, rhythm, meanJoined), seamScore(profile, layout, rhythm)];
    const weighed = (evidence: number): number => evidence * gutters * fit - COST_OF_DIVIDING;
    const scoreIfSquare = weighed(Math.max(gaps, seams)) + SQUARE_BONUS * fit + (USUAL_CELLS.get(cell) ?? 0);
    return { cell, score: weighed(Math.max(gaps, seams / 3)), scoreIfSquare };
  }

  return (margin, spacing) => {
    const divisions: Division[] = [];
    if (profile.busyStart < margin) return divisions;
    for (let cell = Math.min(SMALLEST_CELL, profile.length); margin + cell <= profile.length; cell++) {
      const layout = layOut(profile, cell, margin, spacing, meanJoined * STRAYS);
      const division = layout && judge(layout);
      if (division) divisions.push(division);
    }
    return divisions;
  };
}
