// Each command as a whole process, on an input of the usual size and on one ten times as large.
import { readFileSync } from 'node:fs';
import { fragsheet } from '../tests/support/cli';
import { paint, repository, tempFolder, type Files } from '../tests/support/files';
import { report } from './support/report';

const ripple = `${repository}/shaders/ripple.frag`;
const range = (count: number) => Array.from({ length: count }, (_, index) => index);

function atlasOf(count: number): Files {
  const frames = range(count).map((index) => [
    `f${index}`,
    { frame: { x: (index % 50) * 16, y: Math.floor(index / 50) * 16, w: 12, h: 12 }, rotated: index % 2 === 1 },
  ]);
  return {
    'a.json': JSON.stringify({ frames: Object.fromEntries(frames), meta: { image: 'a.png' } }),
    'a.png': paint(800, Math.ceil(count / 50) * 16, (x, y) => [x, y, (x * y) >> 4, 255]),
  };
}

function shadersOf(count: number): Files {
  const text = readFileSync(ripple, 'utf8');
  return Object.fromEntries(range(count).map((index) => [`${index}.frag`, text.replace('30.0', `${index + 1}.5`)]));
}

function longShader(lines: number): Files {
  const functions = range(lines).map((index) => `float f${index}(float x) { return sin(x * ${index}.5); }`);
  return {
    'a.frag': `precision mediump float;\n${functions.join('\n')}\nvoid main() { gl_FragColor = vec4(f1(0.5)); }\n`,
  };
}

const cases: [name: string, usual: number, job: (size: number) => [args: string[], files?: Files]][] = [
  ['render, frames of 800x480 to WebM', 12, (size) => [['render', ripple, '--frames', `${size}`, '-o', 'a.webm']]],
  ['render --phone, lines', 500, (size) => [['render', 'a.frag', '--phone', '-o', 'a.png'], longShader(size)]],
  [
    'check --target gles2, files',
    30,
    (size) => [['check', '--target', 'gles2', ...Object.keys(shadersOf(size))], shadersOf(size)],
  ],
  ['export to Android, lines', 500, (size) => [['export', 'a.frag', '--to', 'android', '-o', 'out'], longShader(size)]],
  [
    'bake, frames of 128x128',
    24,
    (size) => [['bake', ripple, '--size', '128x128', '--frames', `${size}`, '-o', 'b.json']],
  ],
  ['convert with new pages, frames', 500, (size) => [['convert', 'a.json', '-o', 'b.atlas'], atlasOf(size)]],
  ['unpack, frames', 500, (size) => [['unpack', 'a.json', '-o', 'out'], atlasOf(size)]],
];

async function seconds([args, files]: [string[], Files?]) {
  const folder = tempFolder(files);
  const started = performance.now();
  const { code, stderr } = await fragsheet(args, folder);
  if (code !== 0) throw new Error(stderr);
  return (performance.now() - started) / 1000;
}

for (const [name, usual, job] of cases) {
  const other = { name: `with ${usual}`, value: await seconds(job(usual)) };
  report({ name: `${name}: ${usual * 10}`, unit: 's', ours: await seconds(job(usual * 10)), other, atMost: 12 });
}
