import { InputError } from '../errors';
import type { OutputFile } from '../files';
import type { Size } from '../geometry';
import type { Dialect, Sampling } from '../glsl/dialects/dialect';
import { SPRITE_INPUT } from '../glsl/passes';
import type { Platform } from './glsl/platform';
import { exportProgram, type ExportedProgram } from './glsl/program';
import type { Pass, Sampler, Shader, Surroundings } from './model';
import { asUploaded, fixedPixels } from './pictures';
import { slug } from './text';

/** A picture that is written beside the code. */
export interface Asset extends Sampling {
  sampler: string;
  file: OutputFile;
}

/** How a shader wants the scene or the sprite that the engine hands it. */
export interface SceneInput extends Sampling {
  samplers: string[];
  vUp: boolean;
  premultiplied: boolean;
}

/** A shader as the game engines take it: one program, the engine's picture, and images. */
export interface SinglePass {
  shader: Shader;
  pass: Pass;
  program: ExportedProgram;
  scene?: SceneInput;
  assets: Asset[];
}

export const hasPowerOfTwoSides = ({ width, height }: Size): boolean =>
  !(width & (width - 1)) && !(height & (height - 1));

function unsupported({ passes }: Shader): string | undefined {
  const buffers = passes.flatMap(({ buffer }) => buffer ?? []);
  if (buffers.length > 0) return `buffer passes (${buffers.join(', ')})`;
  for (const { name, shape, input } of passes[0].samplers) {
    if (input.kind === 'buffer') return `feedback from the previous frame (${name})`;
    if (input.kind === 'keyboard') return `the keyboard (${name})`;
    if (shape !== '2d') return `a ${shape === 'cube' ? 'cube map' : '3D texture'} (${name})`;
  }
  return undefined;
}

/** An engine's own sampler shows the game, even where a picture stood in for that in the preview. */
function showsGame({ name, input }: Sampler, { samplers }: Pass, { uniforms, varyings }: Dialect): boolean {
  if (input.kind === 'scene' || name === SPRITE_INPUT) return true;
  const drawsSprites = Object.values(varyings).some((carried) => /colour/i.test(carried));
  return drawsSprites && name === Object.keys(uniforms)[0] && samplers.every((other) => other.input.kind !== 'scene');
}

export async function assetFor(
  shader: Shader,
  sampler: Sampler,
  index: number,
  { files }: Surroundings,
): Promise<Asset | undefined> {
  const pixels = sampler.shape === '2d' ? await fixedPixels(sampler, files) : undefined;
  if (!pixels) return undefined;
  const { filter, wrap, flip, premultiply } = sampler.input;
  const content = asUploaded(pixels, (shader.dialect.v === 'up') !== flip, premultiply);
  return {
    sampler: sampler.name,
    filter,
    wrap,
    file: { path: `${shader.name}.${index}-${slug(sampler.name)}.png`, content },
  };
}

/** Refuses, by name, what takes more than one draw with 2D textures. */
export async function singlePass(shader: Shader, platform: Platform, around: Surroundings): Promise<SinglePass> {
  const {
    dialect,
    path,
    passes: [pass],
  } = shader;
  const refuse = (what: string): InputError =>
    new InputError(
      path,
      `cannot be exported to ${platform.title}: it uses ${what}. The html and glsl targets can take it`,
    );
  const lacking = unsupported(shader);
  if (lacking) throw refuse(lacking);
  const readers = pass.samplers.filter((sampler) => showsGame(sampler, pass, dialect) && sampler.name !== SPRITE_INPUT);
  if (new Set(readers.map(({ input }) => `${input.flip} ${input.premultiply}`)).size > 1) {
    throw refuse(`the scene in two forms (${readers.map(({ name }) => name).join(', ')})`);
  }
  const { filter, wrap, flip, premultiply } = readers[0]?.input ?? {};
  const samplers = readers.map(({ name }) => name);
  const scene = readers[0] && {
    samplers,
    filter,
    wrap,
    vUp: (dialect.v === 'up') !== flip,
    premultiplied: premultiply,
  };

  const others = pass.samplers.filter((sampler) => !showsGame(sampler, pass, dialect));
  const assets = (await Promise.all(
    others.map((sampler, index) => assetFor(shader, sampler, index + 1, around)),
  )) as Asset[];
  const oddSized = others.filter(({ size }) => size && !hasPowerOfTwoSides(size)).map(({ name }) => name);
  const program = exportProgram(shader, pass, platform, platform.strict ? [...samplers, ...oddSized] : []);
  for (const warning of program.warnings) around.notify(warning);
  return { shader, pass, program, scene, assets };
}
