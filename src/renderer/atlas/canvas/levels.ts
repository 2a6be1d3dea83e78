import type { Rect } from '../../../core/geometry';

/** The smallest of a page's ever-halved copies with a pixel for each on screen, at `scale` screen pixels to the page's. */
export function levelFor({ levels }: { levels: readonly ImageBitmap[] }, scale: number): ImageBitmap {
  return levels.findLast(({ width }) => width >= levels[0].width * scale) ?? levels[0];
}

/** Draws part of a page. Enlarged pixels stay square. */
export function drawFromLevels(
  context: CanvasDrawImage & CanvasImageSmoothing,
  levels: readonly ImageBitmap[],
  scale: number,
  from: Rect,
  to: Rect,
): void {
  const [full] = levels;
  if (!full) return;
  const level = levelFor({ levels }, scale);
  const [across, down] = [level.width / full.width, level.height / full.height];
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(
    level,
    from.x * across,
    from.y * down,
    from.width * across,
    from.height * down,
    to.x,
    to.y,
    to.width,
    to.height,
  );
}
