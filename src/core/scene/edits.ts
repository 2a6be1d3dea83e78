import { basename } from 'pathe';
import type { PixelPoint } from '../coordinates';
import { withoutExtension } from '../file-kinds';
import { sceneSchema, spriteSchema, type Picture, type Scene, type Sprite } from '../project/scene-schema';
import type { Project } from '../project/schema';
import { effectSchema, shaderUseSchema } from '../project/shader-schema';
import { untrimmedSize, type Shape } from './geometry';

// These change a draft of the project in place. Those that move sprites in the list return where they now are.

export type Reorder = 'front' | 'forward' | 'backward' | 'back';

const DUPLICATE_OFFSET = 16;

export function sceneOf(project: Project): Scene {
  project.scene ??= sceneSchema.parse({});
  return project.scene;
}

export function pictureFile(picture: Picture): string {
  return 'image' in picture ? picture.image : picture.atlas;
}

export function pictureName(picture: Picture): string {
  if ('image' in picture) return basename(picture.image);
  return 'region' in picture ? picture.region : picture.animation;
}

function append(project: Project, added: Sprite[]): number[] {
  const scene = sceneOf(project);
  const first = scene.sprites.length;
  scene.sprites = [...scene.sprites, ...added];
  return added.map((_sprite, index) => first + index);
}

/** Side by side in rows, centred on a point and in front of everything. */
export function addSprites(project: Project, items: { picture: Picture; shape: Shape }[], at: PixelPoint): number[] {
  const sizes = items.map(({ shape }) => untrimmedSize(shape));
  const cellWidth = sizes.reduce((widest, { width }) => Math.max(widest, width), 0);
  const cellHeight = sizes.reduce((tallest, { height }) => Math.max(tallest, height), 0);
  const columns = Math.ceil(Math.sqrt(items.length));
  const rows = Math.ceil(items.length / columns);
  const sprites = items.map(({ picture }, index) => {
    const x = at.x + ((index % columns) - (columns - 1) / 2) * cellWidth - sizes[index].width / 2;
    const y = at.y + (Math.floor(index / columns) - (rows - 1) / 2) * cellHeight - sizes[index].height / 2;
    return spriteSchema.parse({ picture, x: Math.round(x), y: Math.round(y) });
  });
  return append(project, sprites);
}

export function duplicateSprites(project: Project, indices: readonly number[]): number[] {
  const { sprites } = sceneOf(project);
  const copies = indices.map((index) => spriteSchema.parse(sprites[index]));
  return append(
    project,
    copies.map((copy) => ({ ...copy, x: copy.x + DUPLICATE_OFFSET, y: copy.y + DUPLICATE_OFFSET })),
  );
}

/** Runs a change, then drops the materials that it left without a sprite. */
function tidyingMaterials(project: Project, change: () => void): void {
  const inUse = (): Set<string | undefined> => new Set(sceneOf(project).sprites.map(({ material }) => material));
  const before = inUse();
  change();
  const after = inUse();
  for (const name of before) if (name !== undefined && !after.has(name)) delete project.materials[name];
}

export function removeSprites(project: Project, indices: readonly number[]): void {
  const scene = sceneOf(project);
  const removed = new Set(indices);
  tidyingMaterials(project, () => (scene.sprites = scene.sprites.filter((_sprite, index) => !removed.has(index))));
}

/** Gathers these sprites, in their order, just behind the one that is now at `before`. */
export function moveSpritesTo(project: Project, indices: readonly number[], before: number): number[] {
  const moving = new Set(indices);
  const others = [...sceneOf(project).sprites.keys()].filter((index) => !moving.has(index));
  const order = [...others.filter((index) => index < before), ...indices, ...others.filter((index) => index >= before)];
  return arrange(project, order, moving);
}

function arrange(project: Project, order: number[], moving: ReadonlySet<number>): number[] {
  const scene = sceneOf(project);
  const { sprites } = scene;
  if (order.some((from, to) => from !== to)) scene.sprites = order.map((from) => sprites[from]);
  return order.flatMap((from, to) => (moving.has(from) ? [to] : []));
}

export function reorderSprites(project: Project, indices: readonly number[], where: Reorder): number[] {
  if (where === 'front' || where === 'back') return moveSpritesTo(project, indices, where === 'front' ? Infinity : 0);
  const moving = new Set(indices);
  const order = [...sceneOf(project).sprites.keys()];
  const step = where === 'forward' ? 1 : -1;
  // The leading sprite goes first, so that it makes room for those that follow it.
  for (const at of where === 'forward' ? indices.toReversed() : indices) {
    const neighbour = order[at + step];
    if (neighbour !== undefined && !moving.has(neighbour)) [order[at], order[at + step]] = [neighbour, order[at]];
  }
  return arrange(project, order, moving);
}

/** The name of the material that runs a shader, which is added if there is none. */
export function materialFor(project: Project, shader: string): string {
  const existing = Object.entries(project.materials).find(([, material]) => material.shader === shader);
  if (existing) return existing[0];
  const stem = basename(withoutExtension(shader));
  let name = stem;
  for (let number = 2; name in project.materials; number++) name = `${stem}-${number}`;
  project.materials[name] = shaderUseSchema.parse({ shader });
  return name;
}

/** A sprite's own values belong to its old shader, so they go with it. */
export function setMaterial(project: Project, indices: readonly number[], material: string | undefined): void {
  const { sprites } = sceneOf(project);
  tidyingMaterials(project, () => {
    for (const sprite of indices.map((index) => sprites[index])) {
      if (sprite.material !== material) Object.assign(sprite, { material, uniforms: undefined });
    }
  });
}

export function addEffect(project: Project, shader: string): void {
  project.effects.push(effectSchema.parse({ shader }));
}

export function moveEffect({ effects }: Project, from: number, to: number): void {
  if (from !== to) effects.splice(to, 0, ...effects.splice(from, 1));
}
