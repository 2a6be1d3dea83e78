import type { Sprite } from './scene-schema';
import type { Show } from './show';

/** New sprites for some places in a scene's list. */
export type SpriteChanges = [index: number, sprite: Sprite][];

function sameBut<Value extends object>(key: keyof Value, a: Value, b: Value): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Value)[]).every((each) => each === key || a[each] === b[each]);
}

/** Undefined if anything else differs. Parts are compared by identity, which an edit keeps for what it leaves alone. */
export function spriteChanges(before: Show, after: Show): SpriteChanges | undefined {
  const [from, to] = [before.project.scene, after.project.scene];
  if (!from || !to || from.sprites.length !== to.sprites.length) return undefined;
  const isRestSame =
    sameBut('project', before, after) &&
    sameBut('scene', before.project, after.project) &&
    sameBut('sprites', from, to);
  return isRestSame ? [...to.sprites.entries()].filter(([index, sprite]) => sprite !== from.sprites[index]) : undefined;
}

export function withSpriteChanges(show: Show, changes: SpriteChanges): Show {
  const { scene } = show.project;
  if (!scene) return show;
  const sprites = [...scene.sprites];
  for (const [index, sprite] of changes) sprites[index] = sprite;
  return { ...show, project: { ...show.project, scene: { ...scene, sprites } } };
}
