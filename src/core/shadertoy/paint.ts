import { fontTexel } from './font';
import { cellDistance, clamp01, fractalNoise, mix, random, valueNoise } from './noise';
import type { Colour, Look, Stock } from './stock-table';

/** Red, green, blue and alpha from 0 to 255, for a column, a row from the top, and a cube's face or a volume's slice. */
type Painter = (x: number, y: number, layer: number) => readonly number[];

const byte = (share: number): number => Math.floor(share * 256);

/**
 * Shaders fetch two slices of 3D noise in one look-up: they rely on green and alpha repeating red and blue
 * 37 columns and 17 rows further on.
 */
function whiteNoise({ width }: Stock): Painter {
  return (x, y, layer) => {
    const at = (back: number, channel: number): number =>
      byte(random((x - 37 * back) & (width - 1), (y - 17 * back) & (width - 1), layer * 2 + channel));
    return [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
  };
}

/** A low-discrepancy lattice with a little jitter: evenly spread values, and neighbours that differ. */
const blueNoise: Painter = (x, y) =>
  [0, 1, 2, 3].map((channel) => {
    const [along, across] = channel % 2 ? [y, x] : [x, y];
    const lattice = along * 0.7548776662 + (channel < 2 ? across : 1024 - across) * 0.569840291;
    return byte((lattice + 0.25 * random(x, y, channel)) % 1);
  });

const bayer: Painter = (x, y) => {
  let rank = 0;
  for (let bit = 0; bit < 3; bit++) rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
  return [rank * 4];
};

/** Six frames, 40 pixels apart, of a bouncing blob on a clear ground. */
const runner: Painter = (x, y) => {
  const frame = Math.floor(x / 40);
  const [dx, dy] = [(x % 40) - 20, y - 16 - Math.round(2 * Math.sin((frame * Math.PI) / 3))];
  if (frame > 5 || (dx / 15) ** 2 + (dy / 10) ** 2 > 1) return [0, 0, 0, 0];
  return Math.abs(Math.abs(dx - 6) - 3) < 1 && Math.abs(dy + 2) < 2 ? [30, 20, 40, 255] : [255, 150, 210, 255];
};

/** A moment of music, since visualisers draw nothing in silence: the spectrum below, and above it the waveform. */
const spectrum: Painter = (x, y) => [
  y === 0
    ? 128 + 50 * Math.sin(x / 13) + 22 * Math.sin(x / 4.1)
    : 255 * (0.62 * Math.exp(-x / 260) + 0.12 * Math.sin(x / 5) * Math.sin(x / 17) + 0.13),
];

function testCard({ width, height }: Stock): Painter {
  return (x, y) => {
    const inDisc = Math.hypot(x - width / 2, y - height / 2) < height / 4;
    if (inDisc || y > height * 0.8) return Array<number>(3).fill(inDisc ? 235 : (255 * x) / width);
    const bar = 7 - Math.floor((8 * x) / width);
    return [bar & 2, bar & 4, bar & 1].map((isOn) => (isOn ? 200 : 40));
  };
}

/** The direction that a texel of a cube map looks in, by OpenGL's table of faces. */
function cubeDirection(u: number, v: number, face: number): number[] {
  const [s, t] = [2 * u - 1, 2 * v - 1];
  const sign = face % 2 ? -1 : 1;
  return face < 2 ? [sign, -t, -sign * s] : face < 4 ? [s, sign, sign * t] : [sign * s, -t, sign];
}

type Shade = (u: number, v: number, seed: number, face: number) => number;

/** Each gives a share from the dark colour to the light one. */
const shades: Record<Extract<Look, { dark: Colour }>['pattern'], Shade> = {
  clouds: (u, v, seed) => 1.7 * fractalNoise(u, v, seed) - 0.35,
  cells: (u, v, seed) => 0.85 - cellDistance(u, v, 16, seed) + 0.3 * valueNoise(u, v, 128, seed),
  grain: (u, v, seed) =>
    0.6 * valueNoise(u, 16 * v + 0.4 * valueNoise(u, v, 4, seed), 4, seed) + 0.4 * valueNoise(u, 16 * v, 16, seed),
  specks: (u, v, seed) => 0.2 * fractalNoise(u, v, seed) ** 2 + Math.max(0, 1 - 9 * cellDistance(u, v, 32, seed)),
  tiles: (u, v, seed) => {
    const row = Math.floor(v * 8);
    const along = u * 4 + (row % 2) / 2;
    const joint = Math.min(2 * Math.min(along % 1, 1 - (along % 1)), (v * 8) % 1, 1 - ((v * 8) % 1));
    return (
      clamp01(joint * 14) * (0.15 + 0.3 * random(Math.floor(along) % 4, row, seed) + 0.6 * fractalNoise(u, v, seed))
    );
  },
  skyline: (u, v, seed) => {
    const house = Math.floor(u * 9);
    if (v < 0.2 + 0.35 * random(house, 0, seed)) return 0.75 + 0.3 * fractalNoise(u, v, seed);
    const isWindow = v < 0.85 && (u * 36) % 1 > 0.5 && (v * 20) % 1 > 0.45;
    return isWindow ? 0.6 : 0.35 * random(house, 1, seed);
  },
  sky: (u, v, seed, face) => {
    const [x, y, z] = cubeDirection(u, v, face);
    const length = Math.sqrt(x * x + y * y + z * z);
    const detail = valueNoise((x + 0.3 * y) / length / 2, (z - 0.3 * y) / length / 2, 16, seed);
    return 0.1 + 0.2 * detail + 0.7 * clamp01(0.5 + 3 * (y / length + 0.5 * detail - 0.4));
  },
};

export function painterFor(stock: Stock): Painter {
  const { look, width, height } = stock;
  if (!('dark' in look)) {
    const painters = { noise: whiteNoise(stock), 'blue-noise': blueNoise, 'test-card': testCard(stock) };
    return { ...painters, bayer, font: fontTexel, runner, spectrum }[look.pattern];
  }
  const { dark, light } = look;
  const shade = shades[look.pattern];
  return (x, y, face) => {
    const share = clamp01(shade((x + 0.5) / width, (y + 0.5) / height, light[0], face));
    return [mix(dark[0], light[0], share), mix(dark[1], light[1], share), mix(dark[2], light[2], share)];
  };
}
