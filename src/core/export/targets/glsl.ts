import type { OutputFile } from '../../files';
import { SPRITE_INPUT } from '../../glsl/passes';
import type { Platform } from '../glsl/platform';
import { exportProgram, type ExportedProgram } from '../glsl/program';
import { NeedsEs3Error } from '../glsl/refusals';
import { eachShader, type Pass, type Sampler, type Shader, type Surroundings } from '../model';
import { assetFor } from '../single-pass';
import { floatText, provenance, slug } from '../text';

const es2: Platform = {
  title: 'GLSL ES 1.00',
  version: 100,
  bakes: true,
  inputs: { a_position: 'attribute vec4', a_texCoord: 'attribute vec2' },
  clip: 'a_position',
  world: { position: 'a_position', uv: 'a_texCoord' },
};

const SPRITE_NOTES = [
  "u_spriteSize: the sprite's untrimmed size in pixels",
  'fs_spritePage: its atlas page, straight alpha, top row at v = 0',
  "fs_spriteOrigin: the UV of the upright content's top left corner",
  'fs_spriteAxes: the UV step for one pixel to the right, then for one pixel down',
  'fs_spriteContent: left, top, width and height of what trimming left, in pixels',
  'fs_spriteX, fs_spriteY: dotted with (u, v, 1), they give v_spriteCoord',
];

/** GLSL ES 1.00 if every pass fits it, since that runs everywhere. */
function programsOf(shader: Shader, around: Surroundings): ExportedProgram[] {
  const asEs3 = (): ExportedProgram[] =>
    shader.passes.map((pass) => exportProgram(shader, pass, { ...es2, version: 300 }));
  if (shader.passes.some(({ fragment }) => /^\s*#\s*version\s+300/m.test(fragment.text))) return asEs3();
  try {
    return shader.passes.map((pass) => exportProgram(shader, pass, es2));
  } catch (error) {
    if (!(error instanceof NeedsEs3Error)) throw error;
    around.notify(`${error.message} It is written as GLSL ES 3.00 instead.`);
    return asEs3();
  }
}

function describeInput({ name, shape, input }: Sampler, vUp: boolean, file?: OutputFile): string {
  const named = input.kind === 'buffer' ? `the buffer ${slug(input.buffer)}, RGBA floats` : `the ${input.kind}`;
  const what = file
    ? `${file.path}, first row at v = 0`
    : shape === '2d'
      ? `${named}, top at v = ${Number(vUp !== input.flip)}`
      : `a ${shape} texture`;
  return `${name}: ${what}; ${input.filter}, ${input.wrap}${input.premultiply && !file ? ', premultiplied' : ''}`;
}

/** What the reader's own code has to supply. A `#version` has to stay on the first line. */
function withNotes(text: string, notes: readonly string[]): string {
  return text.replace(/^(#version.*\n)?/, (version) => `${version}${notes.map((note) => `// ${note}\n`).join('')}`);
}

async function writePass(
  shader: Shader,
  pass: Pass,
  program: ExportedProgram,
  firstAsset: number,
  around: Surroundings,
): Promise<OutputFile[]> {
  const samplers = pass.samplers.filter(({ name }) => name !== SPRITE_INPUT);
  const assets = await Promise.all(
    samplers.map((sampler, index) => assetFor(shader, sampler, firstAsset + index, around)),
  );
  const stays = shader.settings.filter(({ name }) =>
    new RegExp(`\\buniform\\b[^;]*\\b${name.split(/\W/)[0]}\\b`).test(program.fragment + program.vertex),
  );
  const notes = [
    provenance(shader),
    ...samplers.map((sampler, index) => describeInput(sampler, shader.dialect.v === 'up', assets[index]?.file)),
    ...stays.map(
      ({ name, value, touch }) =>
        `${name}: ${touch ? 'the touch point, at first ' : ''}${value.map(floatText).join(', ')}`,
    ),
    ...(program.readsSprite ? SPRITE_NOTES : []),
  ];
  const stem =
    pass.buffer === undefined ? shader.name : `${shader.name}.${shader.passes.indexOf(pass) + 1}-${slug(pass.buffer)}`;
  for (const warning of program.warnings) around.notify(warning);
  return [
    { path: `${stem}.frag`, content: withNotes(program.fragment, notes) },
    { path: `${stem}.vert`, content: withNotes(program.vertex, [provenance(shader)]) },
    ...assets.flatMap((asset) => asset?.file ?? []),
  ];
}

export const glsl = eachShader(async (shader, around) => {
  const files: OutputFile[] = [];
  let firstAsset = 1;
  for (const [index, program] of programsOf(shader, around).entries()) {
    files.push(...(await writePass(shader, shader.passes[index], program, firstAsset, around)));
    firstAsset += shader.passes[index].samplers.length;
  }
  return files;
});
