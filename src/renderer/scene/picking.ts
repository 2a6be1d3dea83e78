import type { PixelPoint } from '../../core/coordinates';
import { rectsOverlap, type Rect } from '../../core/geometry';
import type { Sprite } from '../../core/project/scene-schema';
import { hitsSprite, stageToSprite } from '../../core/scene/geometry';
import { boundsOnStage, type Placed } from '../../core/scene/transform';
import { pieceOf } from './sheets';

/** Stands in for a picture that is missing, so that its sprite can still be picked and deleted. */
const UNKNOWN_SHAPE = { width: 32, height: 32 };
const FAINTEST_HIT = 24;

export function placed(sprite: Sprite): Placed {
  return { placement: sprite, shape: pieceOf(sprite.picture)?.shape ?? UNKNOWN_SHAPE };
}

function isSolidAt(sprite: Sprite, point: PixelPoint): boolean {
  const image = pieceOf(sprite.picture)?.pixels();
  if (!image) return true;
  const { x, y } = stageToSprite(point, sprite, placed(sprite).shape);
  return image.data[(Math.floor(y) * image.width + Math.floor(x)) * 4 + 3] >= FAINTEST_HIT;
}

/** The frontmost sprite that shows at a point; failing that, the frontmost whose box is there. */
export function spriteAt(sprites: readonly Sprite[], point: PixelPoint): number | undefined {
  const boxed = [...sprites.keys()].filter((index) => hitsSprite(point, sprites[index], placed(sprites[index]).shape));
  return boxed.findLast((index) => isSolidAt(sprites[index], point)) ?? boxed.at(-1);
}

export function spritesTouching(sprites: readonly Sprite[], area: Rect): number[] {
  return [...sprites.keys()].filter((index) => rectsOverlap(area, boundsOnStage([placed(sprites[index])])));
}
