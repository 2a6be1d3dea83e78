import type { Size } from '../../core/geometry';
import { pictureKey, type Colour, type Scene } from '../../core/project/scene-schema';
import { untrimmedSize, type Placement } from '../../core/scene/geometry';
import { withValues, type Resources } from './binding';
import { isLive, type Look, type PassPlan, type ScenePlan, type SpritePlan } from './plan';

export interface SceneShaders {
  /** Undefined for a material that has never compiled; its sprites are drawn plain. */
  material(name: string): PassPlan | undefined;
  plain(filter: Scene['filter']): Promise<PassPlan>;
}

const UNMOVED: Placement = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, flipX: false, flipY: false };
const WHITE = 0xffffffff;

function packed(colour: Colour): number {
  const byte = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 255);
  return colour.reduce((all, value, channel) => all | (byte(value) << (8 * channel)), 0) >>> 0;
}

function planOf(background: Colour, sprites: SpritePlan[], source: unknown, { pictures }: Resources): ScenePlan {
  const passes = [...new Set(sprites.map(({ pass }) => pass))];
  const moves = passes.some(isLive) || sprites.some(({ look }) => look.cells.length > 1);
  const values = passes.flatMap(({ program, uniforms }) => [program, uniforms.map(({ value }) => value).join()]);
  return { background, sprites, passes, moves, madeFrom: [source, ...pictures.used, ...values] };
}

async function backdrop(
  image: string,
  stage: Size,
  scene: Scene,
  shaders: SceneShaders,
  resources: Resources,
): Promise<SpritePlan[]> {
  const look = await resources.problems.attempt(() => resources.pictures.look({ image }));
  if (!look) return [];
  const { width, height } = look.first;
  const [x, y] = [(stage.width - width) / 2, (stage.height - height) / 2];
  const placement = { ...UNMOVED, x, y, scaleX: stage.width / width, scaleY: stage.height / height };
  return [{ placement, look, tint: WHITE, timeOffset: 0, pass: await shaders.plain(scene.filter) }];
}

/** `source` stands for the scene's settings: a plan made from the same one and the same files is the same. */
export async function planScene(
  scene: Scene,
  stage: Size,
  source: unknown,
  shaders: SceneShaders,
  resources: Resources,
): Promise<ScenePlan> {
  const sprites = scene.image === undefined ? [] : await backdrop(scene.image, stage, scene, shaders, resources);
  const looks = new Map<string, Look | undefined>();
  const variants = new Map<string, PassPlan>();
  let plain: PassPlan | undefined;
  for (const sprite of scene.sprites) {
    const { picture, material, uniforms } = sprite;
    const key = pictureKey(picture);
    if (!looks.has(key)) looks.set(key, await resources.problems.attempt(() => resources.pictures.look(picture)));
    const look = looks.get(key);
    if (!look) continue;
    let pass = material === undefined ? undefined : shaders.material(material);
    if (pass && uniforms && Object.keys(uniforms).length > 0) {
      const variant = JSON.stringify([material, uniforms]);
      pass = variants.get(variant) ?? withValues(pass, uniforms);
      variants.set(variant, pass);
    }
    pass ??= plain ??= await shaders.plain(scene.filter);
    sprites.push({ placement: sprite, look, pass, tint: packed(sprite.tint), timeOffset: sprite.timeOffset * 1000 });
  }
  return planOf(scene.background, sprites, source, resources);
}

/** One picture on a clear stage that just holds all its frames. */
export function planLoneSprite(
  look: Look,
  pass: PassPlan,
  source: unknown,
  resources: Resources,
): { stage: Size; scene: ScenePlan } {
  const pivotIn = (region: Look['first']): { x: number; y: number } & Size => {
    const { width, height } = untrimmedSize(region);
    return { x: (region.pivot?.x ?? 0.5) * width, y: (region.pivot?.y ?? 0.5) * height, width, height };
  };
  const pivots = look.cells.map(({ region }) => pivotIn(region));
  const furthest = (reach: (pivot: (typeof pivots)[0]) => number): number =>
    pivots.reduce((most, pivot) => Math.max(most, reach(pivot)), -Infinity);
  const [left, top] = [furthest(({ x }) => x), furthest(({ y }) => y)];
  const side = (length: number): number => Math.max(1, Math.ceil(length - 1e-6));
  const stage = {
    width: side(left + furthest(({ x, width }) => width - x)),
    height: side(top + furthest(({ y, height }) => height - y)),
  };
  const first = pivotIn(look.first);
  const placement = { ...UNMOVED, x: left - first.x, y: top - first.y };
  return {
    stage,
    scene: planOf([0, 0, 0, 0], [{ placement, look, pass, tint: WHITE, timeOffset: 0 }], source, resources),
  };
}
