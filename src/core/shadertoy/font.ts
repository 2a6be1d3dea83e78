import { clamp01 } from './noise';

/**
 * ASCII 33 to 126 as pen strokes. Each pair of digits is a point: x from 0 to 4, and y from 0 (the descender)
 * over 2 (the baseline) and 6 (the x-height) to 8 (capitals). A comma lifts the pen.
 */
const GLYPHS = `2824,2222 1817,3837 1812,3832,0646,0444 473818070615354443321203,2921 0248,0717,3343 4216172837360403122244 2827
38262432 18262412 2723,0644,0446 2723,0545 2211 0545 2222 0248 120307183847433212,1337 172822,1232 07183847460242
07183847463525,354443321203 32380444 480805354443321203 38180703123243443505 084812 15060718384746351504031232434435
12324347381807061545 2525,2222 2525,2211 470543 0646,0444 074503 07183847462524,2222 42120307183847442415263634
022842,1434 02083847463505,3544433202 4738180703123243 02083847433202 48080242,0535 480802,0535 47381807031232434525
0802,4842,0545 1838,2822,1232 4843321203 0802,480542 080242 0208254842 02084248 120307183847433212 02083847463505
120307183847433212,2441 02083847463505,2542 473818070615354443321203 0848,2822 080312324348 082248 0812253248 0842,0248
082548,2522 08480242 38181232 0842 18383212 062846 0141 1827 16364542,441403123243 08023243453606 461605031242
48421203051646 044445361605031242 48382722,1636 46413010,461605041343 0802,0516364542 162622,2828 26211000,2828 0802,460442
182822,1232 0206,05162522,25364542 0602,0516364542 120305163645433212 00063645433202 40461605031242 0602,04263646
4616051434433202 28233242,1646 0603123243,4642 062246 0612243246 0642,0246 0622,461000 06460242 38272615242332 2921
18272635242312 05163445`;

const CELL = 64;
const UNIT = 6;
const PEN_RADIUS = 2.5;

type Segment = [x1: number, y1: number, x2: number, y2: number];

function segmentsOf(glyph: string): Segment[] {
  return glyph.split(',').flatMap((stroke) => {
    const points = Array.from(stroke, (digit, index) =>
      index % 2 ? 62 - UNIT * Number(digit) : 20 + UNIT * Number(digit),
    );
    return Array.from(
      { length: points.length / 2 - 1 },
      (_, index) => points.slice(2 * index, 2 * index + 4) as Segment,
    );
  });
}

const glyphs = GLYPHS.split(/\s+/).map(segmentsOf);

/** Shadertoy's layout: 16 by 16 code points; coverage in red, the distance's gradient in green and blue, and the distance in alpha. */
export function fontTexel(column: number, row: number): number[] {
  const [x, y] = [(column % CELL) + 0.5, (row % CELL) + 0.5];
  let [distance, awayX, awayY] = [CELL / 2 + PEN_RADIUS, 0, 0];
  for (const [x1, y1, x2, y2] of glyphs[Math.floor(row / CELL) * 16 + Math.floor(column / CELL) - 33] ?? []) {
    const along = clamp01(((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1));
    const dx = x - x1 - along * (x2 - x1);
    const dy = y - y1 - along * (y2 - y1);
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length < distance) [distance, awayX, awayY] = [length, dx / (length || 1), dy / (length || 1)];
  }
  const edge = distance - PEN_RADIUS;
  return [clamp01(0.5 - edge), 0.5 + awayX / 2, 0.5 + awayY / 2, clamp01(0.5 + edge / CELL)].map(
    (share) => share * 255,
  );
}
