import {
  across,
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
  type Disc,
} from './svg';

const LEAVES = ['#1f8a5a', '#3fb85e', '#7fd95e'];
const BLOSSOM = ['#e0619a', '#ff92b8', '#ffc4d8'];

export function tree(colours: string[], bark: string): string {
  const crown: Disc[] = [
    [0, -104, 30],
    [-32, -86, 25],
    [32, -88, 26],
    [-46, -62, 18],
    [47, -63, 19],
    [-17, -64, 23],
    [19, -66, 22],
  ];
  return shape('M-13 0Q-4-8-5-30L-20-56L-14-59L0-40L13-60L19-56L6-30Q5-8 14 0Z', bark) + puffs(crown, colours);
}

const lighthouse = [
  glow(0, -137, 44, '#fff2b0'),
  shaded(
    shape('M-27 0L-16-120H16L27 0Q0 8-27 0Z', '#fff8ec'),
    shape('M-30-22Q0-16 30-28V-50Q0-38-30-44ZM-30-70Q0-64 30-76V-98Q0-86-30-92Z', '#f0485a'),
    shape('M-30 8V-122H-6L-10 8Z', '#3a2a7030'),
  ),
  shape('M-3 4V-10A7 7 0 0 1 11-10V3Z', '#4a3060'),
  box(0, -63, 7, 11, '#4a3060', 3.5),
  box(-12, -149, 24, 27, downward('#fffbe0', '#ffcf52')),
  line('M-12-149V-124M12-149V-124M0-149V-124M-21-133H21M-21-133V-124M21-133V-124', '#4a3060', 1.8),
  box(-24, -125, 48, 7, '#4a3060', 3),
  shape('M-18-148Q-14-166 0-168Q14-166 18-148Z', across('#c9304e', '#ff6068')),
  disc(0, -170, 3.4, '#ffcf52'),
];

const cottage = [
  box(34, -66, 10, 22, '#b0566a'),
  shape('M0 0V-34L17-54L34-34H66V0Z', '#fff3dc'),
  shape('M0 0V-34L17-54L34-34V0Z', '#e6d2cc'),
  shape('M17-56H55L73-31H36Z', downward('#3f74c9', '#2c54a5')),
  line('M-3-32L17-55L37-32', '#24448a', 4),
  shape('M11 0V-15A6 6 0 0 1 23-15V0Z', '#8f4f46'),
  disc(17, -34, 4, '#ffcf52'),
  box(43, -23, 15, 13, '#ffcf52', 2),
  line('M50.5-23V-10M43-16.5H58', '#b0764a', 1.2),
];

const rock = shaded(
  shape(
    'M16 204L34 252L66 270L88 316L116 304L150 356L180 346L222 400L256 358L284 368L318 312L352 320L384 266L420 250L442 204Z',
    downward('#d08a5a', '#9a5a5e', '#5f4078'),
  ),
  shape(
    'M10 204H96L108 262L88 320L20 270ZM140 220L178 282L150 360L112 306ZM200 230L232 300L222 402L178 348L192 290ZM300 290L284 372L254 360Z',
    '#3a206040',
  ),
  shape('M250 220L272 290L256 350L236 280ZM392 214L380 264L352 316L356 250ZM112 220L132 250L116 292Z', '#ffd0a038'),
  line('M40 254Q130 276 226 272T410 252M100 304Q200 326 340 300', '#3a206028', 4),
  oval(229, 216, 226, 38, '#3a206040'),
);

const turf = [
  times(17, (index) => {
    const x = 28 + index * 25;
    const y = 202 + 24 * Math.sqrt(1 - ((x - 229) / 216) ** 2);
    return oval(x, y, 18, 9 + 9 * scatter(index), '#2f9e58');
  }),
  oval(229, 197, 221, 31, downward('#b4e868', '#5cc85a')),
];

const waterfall = [
  shape('M296 192Q330 184 352 193Q366 200 346 206Q340 214 342 224H304Q302 210 310 204Q284 200 296 192Z', '#7fe0f8'),
  shape('M304 222H342Q348 300 346 400H302Q300 300 304 222Z', downward('#8fe8ff', '#c8f4ffe0', '#ffffff00')),
  faded(0.8, line('M312 230V290M323 246V326M334 228V272M337 290V330M311 308V344M312 196H334', '#fff', 2.4)),
  times(5, (index) => disc(305 + index * 9, 223 + 2 * scatter(index), 5, '#fff')),
];

const flowers = times(22, (index) =>
  disc(50 + 240 * scatter(index, 1), 198 + 16 * scatter(index, 2), 1.8, ['#fff', '#ffe066', '#ff9ec0'][index % 3]),
);

export const island = drawing(
  458,
  402,
  rock,
  line('M70 226Q64 256 74 282M160 238Q168 266 158 296M396 226Q402 250 394 276', '#2f9e58', 3),
  turf.flat(),
  flowers,
  shape('M226 190Q240 204 214 212Q196 218 200 228H228Q226 220 244 214Q266 202 242 188Z', '#f4e0a8'),
  moved('translate(384 194) scale(0.72)', tree(LEAVES, '#7a4a48')),
  moved('translate(92 196) scale(1.08)', tree(BLOSSOM, '#7a4a48')),
  moved('translate(256 184)', cottage),
  moved('translate(226 188)', lighthouse),
  puffs(
    [
      [184, 184, 13],
      [199, 189, 10],
      [170, 190, 9],
      [416, 196, 10],
      [404, 201, 8],
    ],
    LEAVES,
  ),
  waterfall.flat(),
);

function cloudRow(discs: Disc[], floor: number, top: string, bottom: string): string {
  const base = discs.map(([x, y, radius]) => `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 0.1Z`).join('');
  const body = `M${discs[0][0]} ${discs[0][1]}${discs.map(([x, y]) => `L${x} ${y}`).join('')}V${floor}H${discs[0][0]}Z`;
  return shape(base + body, downward(top, bottom));
}

export const cloud = drawing(
  512,
  512,
  cloudRow(
    [
      [92, 262, 52],
      [120, 186, 48],
      [178, 150, 44],
      [226, 88, 62],
      [296, 112, 40],
      [330, 176, 50],
      [388, 204, 36],
      [408, 270, 54],
    ],
    400,
    '#ffffff',
    '#a9d6f7',
  ),
  cloudRow(
    [
      [62, 372, 50],
      [116, 330, 38],
      [176, 334, 42],
      [244, 314, 36],
      [322, 284, 62],
      [392, 322, 38],
      [446, 366, 52],
    ],
    440,
    '#ffffff',
    '#b4dcf9',
  ),
  cloudRow(
    [
      [42, 462, 38],
      [92, 434, 34],
      [164, 418, 56],
      [236, 440, 36],
      [294, 432, 40],
      [352, 452, 30],
      [410, 436, 44],
      [472, 464, 36],
    ],
    500,
    '#ffffff',
    '#d2ebfc',
  ),
);

export const sun = drawing(
  256,
  256,
  glow(128, 128, 128, '#ffffff'),
  disc(128, 128, 72, '#fffbe030'),
  disc(128, 128, 58, '#fffbe055'),
  disc(128, 128, 45, downward('#fffdf0', '#ffe070')),
);

const ENVELOPE = 'M150 4C240 4 292 66 292 138C292 210 214 262 184 306H116C86 262 8 210 8 138C8 66 60 4 150 4Z';
const gore = (width: number, colour: string): string =>
  moved(`translate(150 0) scale(${width} 1) translate(-150 0)`, shape(ENVELOPE, colour));

export const balloon = drawing(
  300,
  400,
  line('M120 310L128 358M180 310L172 358M140 312L142 358M160 312L158 358', '#5a3848', 2.4),
  shaded(
    shape(ENVELOPE, '#f0485a'),
    gore(0.8, '#fff3dc'),
    gore(0.52, '#ff9a3c'),
    gore(0.19, '#fff3dc'),
    shape('M0 196Q150 250 300 196V222Q150 276 0 222Z', '#12a5a0'),
    times(7, (index) => disc(66 + index * 28, 236 - (index - 3) ** 2 * 0.95, 4.5, '#fff3dc')),
    shape('M120 0Q20 110 130 310H0V0Z', '#3a206030'),
    moved('rotate(48 226 66)', oval(226, 66, 44, 13, '#ffffff55')),
  ),
  box(112, 300, 76, 14, '#c9304e', 6),
  shape('M150 316Q162 334 150 342Q138 334 150 316Z', '#ffd24a'),
  shaded(
    shape('M122 358H178L173 392Q150 400 127 392Z', across('#a5643c', '#dda060')),
    line('M120 374H180M120 385H180M138 360V398M150 360V398M162 360V398', '#7a463480', 1.6),
  ),
  box(117, 354, 66, 10, '#7a4634', 5),
);
