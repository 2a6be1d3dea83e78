import * as svg from './svg';
import { across, box, disc, downward, drawing, line, moved, oval, shaded, shape, type Drawing } from './svg';

export function coin(phase: number): Drawing {
  const facing = Math.max(0.12, Math.abs(Math.cos(phase * Math.PI)));
  const edge = 3 * Math.sin(phase * Math.PI) * (phase < 0.5 ? 1 : -1);
  const turned = (shift: number, ...parts: string[]): string =>
    moved(`translate(${16 + shift} 16) scale(${facing} 1)`, parts);
  return drawing(
    32,
    32,
    svg.times(7, (step) => turned(edge * (step / 6 - 0.5), disc(0, 0, 14, '#d9821a'))),
    turned(
      -edge / 2,
      disc(0, 0, 14, downward('#fff0a0', '#ffb52a')),
      disc(0, 0, 10.5, downward('#f0a020', '#ffd24a')),
      shape('M0-7.5L2.3-2.6L7.4-2L3.6 1.6L4.6 6.8L0 4.2L-4.6 6.8L-3.6 1.6L-7.4-2L-2.3-2.6Z', '#fff6c4'),
    ),
  );
}

export const sparkle = drawing(16, 16, shape('M8 0Q9 7 16 8Q9 9 8 16Q7 9 0 8Q7 7 8 0Z', '#fffbe0'));

export const mote = drawing(8, 8, disc(4, 4, 4, svg.outward('#ffffff', '#fff6c0', '#fff6c000')));

export const potion = drawing(
  50,
  60,
  box(19, 1, 12, 10, across('#a5643c', '#d9975c'), 3),
  shaded(
    shape('M18 10H32V20A20 20 0 1 1 18 20Z', '#dff4ffdd'),
    shape('M0 34Q12 28 25 34T50 32V60H0Z', downward('#ff6aa2', '#c42a86')),
    disc(20, 46, 2.6, '#ffc0dc'),
    disc(30, 41, 1.7, '#ffc0dc'),
  ),
  box(15, 8, 20, 5, '#f2fbff', 2.5),
  line('M35 27Q41 32 40 41', '#ffffffcc', 2.6),
);

export const heart = drawing(
  32,
  32,
  shaded(
    shape('M16 28Q2 19 3 11Q4 4 10 4Q14 4 16 8Q18 4 22 4Q28 4 29 11Q30 19 16 28Z', '#d92a5e'),
    oval(17, 10, 14, 12, '#ff5478'),
    oval(22.5, 9, 3, 2, '#ffd0da'),
  ),
);

export const chest = drawing(
  72,
  64,
  box(10, 32, 52, 26, downward('#8f4f36', '#6b3834'), 3),
  shaded(
    shape('M9 34V26Q9 12 24 12H48Q63 12 63 26V34Z', downward('#cf8448', '#a35c3a')),
    line('M8 23H64', '#8f4f36', 1.2),
  ),
  line('M11 46H61', '#5a2e30', 1.2),
  [16, 50].map((x) => box(x, 12, 6, 46, downward('#ffe58a', '#e09a2a'), 1.5)),
  box(8, 31, 56, 5, '#ffcf52', 2),
  box(30, 28, 12, 14, '#ffe9a0', 3),
  disc(36, 33.5, 2, '#4a2a45'),
  line('M36 34V38', '#4a2a45', 1.8),
);

function shard(x: number, lean: number, height: number): string {
  const prism = shape(`M-7 0L-9 ${12 - height}L0 ${-height}L9 ${12 - height}L7 0Z`, downward('#8ff8ff', '#2a86e8'));
  const lit = shape(`M1 0V${13 - height}L0 ${-height}L9 ${12 - height}L7 0Z`, downward('#ffffff', '#62d8ff'));
  return moved(`translate(${x} 68) rotate(${lean})`, prism, lit);
}

export const crystal = drawing(
  72,
  72,
  shard(29, -30, 38),
  shard(44, 27, 44),
  shard(36, -2, 62),
  shape('M14 72Q16 63 27 64Q36 59 45 64Q57 63 59 72Z', '#4a3f78'),
);

export const mushroom = drawing(
  48,
  48,
  shape('M20 26H28Q28 38 31 46H17Q20 38 20 26Z', across('#d9bfd0', '#fff3e4')),
  shaded(
    shape('M4 27Q6 7 24 7Q42 7 44 27Q24 34 4 27Z', downward('#ff7fb0', '#d93a86')),
    disc(15, 17, 3.6, '#fff0f6'),
    disc(29, 13, 2.8, '#fff0f6'),
    disc(35, 23, 3.4, '#fff0f6'),
    disc(22, 25, 2, '#fff0f6'),
  ),
);

export const lantern = drawing(
  56,
  128,
  line('M12 126V22Q12 6 26 6Q38 6 38 18', '#2c2150', 4),
  box(6, 116, 12, 12, '#2c2150', 2),
  shape('M27 30H49L45 56H31Z', svg.outward('#ffffff', '#fff2b0', '#ffb040')),
  shape('M23 31Q30 18 38 17Q46 18 53 31Z', '#2c2150'),
  box(29, 55, 18, 4, '#2c2150', 2),
);

export const pole = drawing(16, 144, box(6, 10, 5, 134, across('#b9a8d8', '#f4ecff'), 2), disc(8.5, 8, 6, '#ffd24a'));

/** With a clear margin above and below, for the wave shader to move into. */
export const flag = drawing(
  80,
  72,
  shaded(
    shape('M0 14H76L62 36L76 58H0Z', across('#e0305e', '#ff6478')),
    box(0, 18, 80, 2.5, '#ffd24a'),
    box(0, 51.5, 80, 2.5, '#ffd24a'),
    moved('translate(18 24) scale(1.5)', sparkle.svg),
  ),
);

/** Dark to light, left to right: a ramp for the palette shader. */
export const firePalette = drawing(
  32,
  8,
  box(0, 0, 32, 8, across('#2a0c3a', '#7a1446', '#e03a3a', '#ff9a3a', '#fff6c8')),
);
