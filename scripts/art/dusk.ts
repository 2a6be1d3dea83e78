import { tree } from './sky';
import {
  box,
  disc,
  downward,
  drawing,
  faded,
  glow,
  line,
  moved,
  oval,
  puffs,
  scatter,
  shaded,
  shape,
  times,
  type Drawing,
} from './svg';

function ridge(base: number, height: number, peaks: number, salt: number, fill: string): string {
  const points = times(peaks * 2 + 1, (index) => {
    const rise = index % 2 ? 0.55 + 0.45 * scatter(index, salt) : 0.3 * scatter(index, salt);
    return `L${((index + 0.5 * scatter(index, salt + 1) - 0.5) * 420) / peaks} ${base - height * rise}`;
  });
  return shape(`M-60 480${points.join('')}L860 ${base}V480Z`, fill);
}

function forest(base: number, height: number, count: number, colour: string): string[] {
  const pine = shape('M0-100L14-68H7L22-38H12L30 0H-30L-12-38H-22L-7-68H-14Z', colour);
  const pines = times(count, (index) => {
    const x = ((index + scatter(index, base)) * 820) / count - 10;
    return moved(`translate(${x} ${base + 2}) scale(${(height / 100) * (0.5 + 0.5 * scatter(index, height))})`, pine);
  });
  return [...pines, box(0, base, 800, 480 - base, colour)];
}

export const dusk = drawing(
  800,
  480,
  box(0, 0, 800, 360, downward('#17164a', '#33267a', '#7a3c96', '#e0668e', '#ffb482')),
  times(90, (index) =>
    faded(
      0.3 + 0.7 * scatter(index, 5),
      disc(800 * scatter(index, 3), 210 * scatter(index, 4) ** 1.4, 0.5 + scatter(index, 6), '#fff'),
    ),
  ),
  faded(0.5, glow(470, 96, 110, '#ffd8f0')),
  shaded(
    disc(470, 96, 36, '#ffeedd'),
    disc(458, 86, 7, '#f0d4d0'),
    disc(482, 108, 9, '#f0d4d0'),
    disc(484, 80, 4, '#f0d4d0'),
  ),
  faded(0.22, line('M60 196H250M150 210H330M520 170H700M600 184H770', '#ffc8dc', 7)),
  ridge(335, 130, 4, 2, downward('#8a4a9e', '#d8709a', '#d8709a')),
  ridge(365, 95, 6, 9, downward('#5a3a8e', '#96509a', '#96509a')),
  forest(384, 62, 44, '#4a3382'),
  forest(424, 104, 24, '#2f2666'),
);

const MOSS = ['#177a78', '#22a888', '#5cd89a'];

export function ledge(width: number, height: number, floating: boolean): Drawing {
  const underside = `L${width - 18} ${height * 0.6}L${width * 0.68} ${height * 0.76}L${width * 0.48} ${height - 2}L${width * 0.3} ${height * 0.72}L20 ${height * 0.62}`;
  const outline = `M6 16H${width - 6}${floating ? underside : `L${width - 12} ${height}H12`}Z`;
  const stones = times(Math.round(width / 14), (index) =>
    oval(
      width * scatter(index, 7),
      36 + (height - 36) * scatter(index, 8),
      5 + 8 * scatter(index, 9),
      3 + 3 * scatter(index, 9),
      '#ffffff16',
    ),
  );
  const tufts = Math.round(width / 18);
  const tuftAt = (index: number): number => 12 + (index * (width - 24)) / (tufts - 1);
  return drawing(
    width,
    height,
    shaded(shape(outline, downward('#7a4c7e', '#3c2a60')), stones, box(0, 16, width, 18, '#20144850')),
    times(tufts, (index) => oval(tuftAt(index), 20, 11, 6 + 6 * scatter(index, width), MOSS[1])),
    times(tufts, (index) => shape(`M${tuftAt(index) - 3} 10l1 ${-3 - 6 * scatter(index, 11)}l3 5l3-4l0 8z`, MOSS[2])),
    box(1, 8, width - 2, 12, downward('#8ff0a8', MOSS[2], MOSS[1]), 6),
  );
}

export const oak = drawing(208, 208, moved('translate(104 208) scale(1.5)', tree(MOSS, '#4a2f5e')));

export const bush = drawing(
  80,
  40,
  puffs(
    [
      [40, 24, 20],
      [17, 33, 14],
      [62, 32, 15],
      [38, 40, 13],
    ],
    MOSS,
  ),
);
