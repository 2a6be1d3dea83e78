export type Shape = '2d' | 'cube' | '3d';
export type Colour = readonly [number, number, number];

/** How a stand-in is painted; see paint.ts. */
export type Look =
  | { pattern: 'noise' | 'blue-noise' | 'bayer' | 'font' | 'runner' | 'spectrum' | 'test-card' }
  | { pattern: 'clouds' | 'cells' | 'tiles' | 'grain' | 'specks' | 'skyline' | 'sky'; dark: Colour; light: Colour };

export interface Stock {
  shape: Shape;
  width: number;
  height: number;
  channels: 1 | 4;
  look: Look;
  /** How its file's name starts on Shadertoy: today's hash, then the name that older exports use. */
  files: string[];
}

type Tinted = Extract<Look, { dark: Colour }>;

function stock(side: number, channels: 1 | 4, look: Look, files: string, shape: Shape = '2d'): Stock {
  return { shape, width: side, height: side, channels, look, files: files.split(' ').filter(Boolean) };
}

function tinted(pattern: Tinted['pattern'], dark: number, light: number): Look {
  const colour = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];
  return { pattern, dark: colour(dark), light: colour(light) };
}

const noise: Look = { pattern: 'noise' };
const forest = tinted('sky', 0x1f2c14, 0xc4d8dc);
const basilica = tinted('sky', 0x2a1a10, 0xc9a877);
const gallery = tinted('sky', 0x2b2824, 0xe4ebf5);

export const PLACEHOLDER = 'placeholder';
export const SPECTRUM = 'spectrum';

/** Our stand-ins have the size, the channels and roughly the colours of the textures that they replace. */
export const stocks: ReadonlyMap<string, Stock> = new Map(
  Object.entries({
    'rgba-noise-small': stock(64, 4, noise, '3083c722 tex11'),
    'rgba-noise-medium': stock(256, 4, noise, 'f735bee5 tex16'),
    'gray-noise-small': stock(64, 1, noise, '0a405623 tex10'),
    'gray-noise-medium': stock(256, 1, noise, '0c7bf5fe tex12'),
    'blue-noise': stock(1024, 4, { pattern: 'blue-noise' }, 'cb49c003'),
    bayer: stock(8, 1, { pattern: 'bayer' }, '85a6d686 tex15'),
    font: stock(1024, 4, { pattern: 'font' }, '08b42b43 tex21'),
    'abstract-1': stock(1024, 4, tinted('clouds', 0x2c2420, 0xb9a898), '52d2a8f5 tex07'),
    'abstract-2': stock(512, 4, tinted('tiles', 0x2e1c10, 0xb08a5a), 'bd646477 tex08'),
    'abstract-3': stock(1024, 4, tinted('cells', 0x30302c, 0xc0bcb0), '8979352a tex20'),
    lichen: stock(1024, 4, tinted('clouds', 0x2a2c22, 0xc2c49a), 'fb918796 tex06'),
    london: stock(512, 4, tinted('skyline', 0x4a3a34, 0xc8d4e0), '8de3a392 tex04'),
    nyancat: { ...stock(256, 4, { pattern: 'runner' }, 'cbcbb5a6 tex14'), height: 32 },
    'organic-1': stock(1024, 4, tinted('clouds', 0x2a1a0c, 0xc8a070), 'cd4c518b tex01'),
    'organic-2': stock(1024, 4, tinted('grain', 0x281c12, 0xb49a78), '92d7758c tex09'),
    'organic-3': stock(1024, 4, tinted('cells', 0x2c1a10, 0xc89868), '79520a3d tex17'),
    'organic-4': stock(1024, 4, tinted('clouds', 0x24200e, 0xb0a068), '3871e838 tex18'),
    pebbles: stock(512, 1, tinted('cells', 0x101010, 0xdcdcdc), 'ad56fba9 tex19'),
    'rock-tiles': stock(512, 4, tinted('tiles', 0x30281e, 0xb0a088), '10eb4fe0 tex00'),
    'rusty-metal': stock(512, 4, tinted('clouds', 0x3c1e10, 0xb88a68), '95b90082 tex02'),
    stars: stock(512, 4, tinted('specks', 0x04050c, 0xffffff), 'e6e5631c tex03'),
    wood: stock(1024, 4, tinted('grain', 0x4a2610, 0xc08a50), '1f7dca9c tex05'),
    forest: stock(256, 4, forest, '94284d43 cube04', 'cube'),
    'forest-blurred': stock(64, 4, forest, '0681c014 cube05', 'cube'),
    basilica: stock(256, 4, basilica, '488bd403 cube02', 'cube'),
    'basilica-blurred': stock(64, 4, basilica, '550a8cce cube03', 'cube'),
    gallery: stock(512, 4, gallery, '585f9546 cube00', 'cube'),
    'gallery-blurred': stock(64, 4, gallery, '793a1056 cube01', 'cube'),
    'gray-noise-3d': stock(32, 1, noise, '27012b4e', '3d'),
    'rgba-noise-3d': stock(32, 4, noise, 'aea6b99d', '3d'),
    [PLACEHOLDER]: { ...stock(640, 4, { pattern: 'test-card' }, ''), height: 360 },
    [SPECTRUM]: { ...stock(512, 1, { pattern: 'spectrum' }, ''), height: 2 },
  }),
);

/** What stands in for a texture that the table does not know. */
export const fallbacks: Record<Shape, string> = { '2d': PLACEHOLDER, cube: 'gallery-blurred', '3d': 'rgba-noise-3d' };

/** The stand-in for a path such as `/media/a/f735bee5….png` or `/presets/tex16.png`. */
export function stockForFile(path: string): string | undefined {
  const file = path.slice(path.lastIndexOf('/') + 1);
  return [...stocks].find(([, { files }]) => files.some((start) => file.startsWith(start)))?.[0];
}
