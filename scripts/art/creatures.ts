import { disc, downward, drawing, line, moved, oval, shaded, shape, type Drawing } from './svg';

const INK = '#35203f';
const FUR = '#ff8a3c';
const CREAM = '#fff3dc';

function leg(x: number, swing: number, fur: string): string {
  const paw = oval(x + 1.5, 83, 5, 3.2, '#4a2a45');
  const limb = shaded(shape(`M${x - 6} 62h12l-3 21h-6z`, fur), shape(`M${x - 8} 76h16v9h-16z`, '#4a2a45'));
  return moved(`rotate(${swing} ${x} 65)`, limb, paw);
}

function foxHead(): string[] {
  return [
    shape('M68 30Q71 17 78 12Q83 22 81 34Z', '#d9602c'),
    shaded(shape('M55 35Q54 19 60 10Q70 17 72 29Z', FUR), shape('M50 8h20v11l-20 3z', '#4a2a45')),
    shape('M59 31Q58 24 61 20Q66 23 67 28Z', '#ffd0b0'),
    shaded(
      shape('M53 38Q55 25 69 25Q81 26 84 38Q87 42 92 43Q90 55 72 56Q58 57 48 49L53 47L48 44Z', FUR),
      shape('M46 46Q60 41 69 46Q80 49 94 43V60H46Z', CREAM),
      oval(71, 28, 11, 4, '#ffa65a'),
    ),
    oval(91, 43.5, 2.8, 2.3, INK),
    oval(74, 39, 2.6, 3.7, INK),
    disc(74.9, 37.6, 1.1, '#fff'),
    oval(67, 47.5, 3.4, 2, '#ffb0a0'),
    line('M77 50Q80 52 84 50', INK, 1.1),
  ];
}

/** `phase` runs from 0 to 1 over a stride; `stride` 0 stands still. */
export function fox(phase: number, stride = 1): Drawing {
  const swing = (delay: number): number => stride * Math.sin((phase - delay) * 2 * Math.PI);
  const tail = shaded(
    shape('M34 64Q12 70 6 52Q3 42 6 31Q22 33 27 45Q29 53 36 55Z', FUR),
    shape('M0 62Q18 66 36 58V74H0Z', '#e8702f'),
    shape('M0 28H24L21 41L16 40L15 47L10 45L6 52H0Z', CREAM),
  );
  const body = shaded(oval(47, 61, 21, 12.5, FUR), oval(46, 50, 16, 4, '#ffa65a'), oval(58, 72, 20, 8, CREAM));
  const flutter = 4 * swing(0.4);
  return drawing(
    96,
    96,
    moved(
      `translate(5.8 9) scale(0.88) translate(0 ${4 - 3 * stride - 3 * swing(0.05)}) rotate(${4 * swing(0.8)} 48 62)`,
      leg(39, 48 * swing(0.12), '#d9602c'),
      leg(61, -48 * swing(0.12), '#d9602c'),
      moved(`rotate(${9 * swing(0.3) - 6 * stride} 34 60)`, tail),
      body,
      leg(35, 52 * swing(0), FUR),
      leg(57, -52 * swing(0), FUR),
      shape(`M55 51Q45 ${44 - flutter} 35 ${43 + flutter}l3 4l-3 4Q45 ${51 - flutter} 55 57Z`, '#12a5a0'),
      line('M54 53Q61 61 71 57', '#1ed0c0', 6),
      moved(`rotate(${-3 * swing(0.8)} 62 52)`, foxHead()),
    ),
  );
}

function eyes(x: number, y: number, apart: number): string[] {
  return [x - apart, x + apart].flatMap((at) => [oval(at, y, 2.8, 3.8, INK), disc(at + 0.9, y - 1.5, 1.1, '#fff')]);
}

export function slime(phase: number): Drawing {
  const squash = 0.13 * Math.cos(phase * 2 * Math.PI);
  const lift = Math.max(0, -70 * squash);
  const blob = shaded(
    shape('M8 52Q7 32 26 25Q31 23 33 19Q37 23 41 26Q57 34 56 52Q55 60 32 60Q9 60 8 52Z', '#2fae62'),
    oval(34, 39, 24, 17, '#62dd6e'),
    moved('rotate(32 43 32)', oval(43, 32, 7, 3.2, '#dcffc2')),
  );
  const pose = `translate(32 ${60 - lift}) scale(${1 + squash} ${1 - squash}) translate(-32 -60)`;
  return drawing(64, 64, moved(pose, blob, eyes(27, 43, 8), line('M24 49Q27 52 30 49', INK, 1.5)));
}

export const ghost = drawing(
  72,
  80,
  shaded(
    shape(
      'M12 36Q12 8 36 8Q60 8 60 36Q60 56 66 68Q58 73 53 66Q48 77 40 68Q33 77 27 68Q19 75 13 68Q10 54 12 36Z',
      downward('#d5dcff', '#9d9cf0'),
    ),
    oval(39, 32, 24, 30, downward('#ffffff', '#e2e6ff')),
  ),
  eyes(32, 32, 9),
  oval(32, 42, 3, 4, INK),
  oval(19, 39, 3.4, 2, '#ffc2dc'),
  oval(45, 39, 3.4, 2, '#ffc2dc'),
);

export const bird = drawing(
  64,
  64,
  shape('M32 30Q34 14 46 7Q48 22 42 34Z', '#c4dcf2'),
  shape('M54 33L63 36L54 39Z', '#ffb02e'),
  shaded(
    shape('M2 33L16 37Q30 30 42 31Q47 25 53 29Q58 35 53 41Q42 54 18 45L4 45L9 40Z', '#fff'),
    oval(32, 54, 28, 9, '#cfe3f5'),
  ),
  shaded(shape('M24 40Q12 26 10 6Q34 12 41 36Z', '#f2f8ff'), shape('M4 2H28L10 20Z', '#4a5a86')),
  disc(50.5, 33, 1.6, INK),
);
