import { SPRITE_INPUT } from '../../core/glsl/passes';
import { BLENDED_UNIFORM } from '../../core/glsl/program/fragment';
import { untrimmedSize } from '../../core/scene/geometry';
import { cutOut } from '../build/library';
import type { SamplerPlan, ScenePlan } from '../build/plan';
import type { Gl } from '../context';
import { drawPass, fixedTexture, setUp, type Frame } from './frame';
import { SpriteBatcher, type Batch } from './sprite-batch';
import type { Target, Texture } from './target';
import type { Drawing } from './watchdog';

const STRAIGHTEN = 'colour = texture(pictures[0], uv); if (colour.a > 0.0) colour.rgb /= colour.a;';

function textureFor(frame: Frame, sampler: SamplerPlan, { pass, cell }: Batch): Texture {
  const vUp = pass.dialect.v === 'up';
  const isWhole = pass.program.spriteView === 'whole';
  // Images lie the same way as the UVs that the shader is given, and an atlas's run down.
  if (sampler.input.kind !== 'scene')
    return fixedTexture(frame, sampler, isWhole && vUp && sampler.name !== SPRITE_INPUT);
  return fixedTexture(
    frame,
    { ...sampler, pixels: isWhole ? cutOut(cell.page, cell.region) : cell.page },
    isWhole && vUp,
  );
}

function drawingOf(
  frame: Frame,
  { background }: ScenePlan,
  batcher: SpriteBatcher,
  batches: Batch[],
  blended: boolean,
): Drawing {
  const { device } = frame;
  const { gl } = device;
  const [red, green, blue, alpha] = background;
  return (use) => {
    gl.clearBufferfv(gl.COLOR, 0, [red * alpha, green * alpha, blue * alpha, alpha]);
    if (blended) gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    device.textures.forgetBindings();
    for (const batch of batches) {
      const { pass, cell } = batch;
      const textures = pass.samplers.map((sampler) => textureFor(frame, sampler, batch));
      use(pass.program);
      pass.program.own.get(BLENDED_UNIFORM)?.set([Number(blended)]);
      const size = pass.program.spriteView === 'whole' ? untrimmedSize(cell.region) : frame.size;
      setUp(frame, pass, textures, size, frame.stage);
      batcher.draw(batch);
    }
    gl.disable(gl.BLEND);
  };
}

/** Draws a scene into a straight-alpha target, and again only when it may have changed. */
export class ScenePainter {
  /** What a game would spend on the scene, also in the frames where we keep the last picture. */
  cost = { drawCalls: 0, textureBinds: 0 };
  readonly #batcher: SpriteBatcher;
  #drawn: unknown[] = [];

  constructor(gl: Gl) {
    this.#batcher = new SpriteBatcher(gl);
  }

  async paint(frame: Frame, scene: ScenePlan): Promise<Target> {
    const { device, targets, size, moment } = frame;
    const target = targets.get('scene', size, 'byte');
    const state = [target, scene.moves && moment, ...scene.madeFrom];
    if (state.length === this.#drawn.length && state.every((item, index) => item === this.#drawn[index])) return target;
    this.#drawn = [];

    // A lone sprite on nothing is copied exactly. Blending on a clear background needs more than eight bits.
    const alpha = scene.background[3];
    const blended = alpha > 0 || scene.sprites.length > 1;
    const canvas = blended && alpha < 1 ? targets.get('premultiplied scene', size, 'half') : target;
    const batches = this.#batcher.prepare(scene.sprites, moment.time);
    const drawing = drawingOf(frame, scene, this.#batcher, batches, blended);
    const programs = [...new Set(scene.passes.map(({ program }) => program))];
    await drawPass(frame, canvas, programs, (use) => {
      device.textures.binds = 0;
      drawing(use);
      this.cost = { drawCalls: batches.length, textureBinds: device.textures.binds };
    });
    if (canvas !== target) device.fill(target, STRAIGHTEN, [canvas]);
    this.#drawn = state;
    return target;
  }
}
