/** A repeatable number in 0..1 for a lattice point. */
export function random(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));
const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth noise that repeats over 0..1. `cells` is a power of two. */
export function valueNoise(u: number, v: number, cells: number, seed: number): number {
  const [x, y] = [Math.floor(u * cells), Math.floor(v * cells)];
  const last = cells - 1;
  const across = ease(u * cells - x);
  const top = mix(random(x & last, y & last, seed), random((x + 1) & last, y & last, seed), across);
  const bottom = mix(random(x & last, (y + 1) & last, seed), random((x + 1) & last, (y + 1) & last, seed), across);
  return mix(top, bottom, ease(v * cells - y));
}

export function fractalNoise(u: number, v: number, seed: number): number {
  const coarse = 0.4 * valueNoise(u, v, 8, seed) + 0.3 * valueNoise(u, v, 32, seed + 1);
  return coarse + 0.2 * valueNoise(u, v, 128, seed + 2) + 0.1 * valueNoise(u, v, 512, seed + 3);
}

/** The distance, in cells, to the nearest of one scattered point a cell. Repeats like valueNoise. */
export function cellDistance(u: number, v: number, cells: number, seed: number): number {
  const [x, y] = [u * cells, v * cells];
  let nearest = 2;
  for (let row = Math.round(y) - 1; row <= Math.round(y); row++) {
    for (let column = Math.round(x) - 1; column <= Math.round(x); column++) {
      const place = random(column & (cells - 1), row & (cells - 1), seed);
      const dx = column + 0.2 + 0.6 * place - x;
      const dy = row + 0.2 + 0.6 * ((place * 4096) % 1) - y;
      nearest = Math.min(nearest, dx * dx + dy * dy);
    }
  }
  return Math.sqrt(nearest);
}
