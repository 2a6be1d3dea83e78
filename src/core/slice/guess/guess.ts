import type { RgbaImage } from '../../image/image';
import type { Grid } from '../grid';
import type { Mask } from '../mask';
import { divider, type Division } from './axis';
import { profileOf } from './profile';

export interface Guess {
  grid: Grid;
  /** Roughly the bits of evidence for it. */
  score: number;
}

/** A guess that scores less is only the best of a bad lot. */
export const CONVINCING_SCORE = 1.3;

const GUTTERS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16];

const choices = (known: number | undefined): number[] => (known === undefined ? GUTTERS : [known]);

function bestOf(divisions: readonly Division[]): Division {
  return divisions.reduce((best, division) => (division.score > best.score ? division : best));
}

/** Each axis's best, unless square cells are nearly as good. */
function bestPair(across: Division[], down: Division[]): { width: number; height: number; score: number } {
  const [width, height] = [bestOf(across), bestOf(down)];
  let best = { width: width.cell, height: height.cell, score: width.score + height.score };
  const downScores = new Map(down.map(({ cell, scoreIfSquare }) => [cell, scoreIfSquare]));
  for (const { cell, scoreIfSquare } of across) {
    const score = scoreIfSquare + (downScores.get(cell) ?? -Infinity);
    if (score > best.score) best = { width: cell, height: cell, score };
  }
  return best;
}

/** The likeliest grid, from the gaps between sprites or the seams between tiles. At worst, one cell. */
export function guessGrid(image: RgbaImage, mask: Mask, known: Partial<Omit<Grid, 'cell'>> = {}): Guess {
  const divideAcross = divider(profileOf(image, mask, 'x'));
  const divideDown = divider(profileOf(image, mask, 'y'));
  let best: Guess = { grid: { cell: { width: image.width, height: image.height }, margin: 0, spacing: 0 }, score: 0 };
  for (const margin of choices(known.margin)) {
    for (const spacing of choices(known.spacing)) {
      const [across, down] = [divideAcross(margin, spacing), divideDown(margin, spacing)];
      if (across.length === 0 || down.length === 0) continue;
      const { width, height, score: evidence } = bestPair(across, down);
      const unusual = margin && spacing !== margin && spacing !== 2 * margin ? 0.3 : 0;
      const score = evidence - unusual - (margin + spacing) * 0.02;
      if (score > best.score) best = { grid: { cell: { width, height }, margin, spacing }, score };
    }
  }
  return best;
}
