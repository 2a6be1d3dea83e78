import type { Atlas, Region } from '../../core/atlas/model';
import type { Point, Size } from '../../core/geometry';
import { spriteSchema, type Picture, type Sprite } from '../../core/project/scene-schema';
import { pivotOnStage, untrimmedSize, type Shape } from '../../core/scene/geometry';
import type { AtlasSelection } from './atlas-selection';

export interface Exhibit {
  picture: Picture;
  shape: Shape;
}

/** More would be specks on the stage, and would slow every drag in the atlas editor. */
const MOST_EXHIBITS = 500;
const GAP = 4;
const STAGE_SHARE = 0.9;
const PLAIN_SPRITE = spriteSchema.parse({ picture: { image: '/' } });

/** Undefined if the atlas no longer has it. */
export function selectedExhibit(path: string, atlas: Atlas, selection: AtlasSelection): Exhibit | undefined {
  const [first] =
    atlas.animations.find(({ name }) => 'animation' in selection && name === selection.animation)?.frames ?? [];
  const isShown = (region: Region): boolean =>
    'region' in selection ? region.name === selection.region : region.id === first?.region;
  const shape = atlas.regions.find(isShown);
  return shape && { picture: { atlas: path, ...selection }, shape };
}

/** An atlas without regions shows its pages. */
export function allExhibits(path: string, { regions, pages }: Atlas): Exhibit[] {
  if (regions.length === 0) return pages.map((page) => ({ picture: { image: page.image }, shape: page }));
  const tallestFirst = (a: Region, b: Region): number => untrimmedSize(b).height - untrimmedSize(a).height;
  return regions
    .slice(0, MOST_EXHIBITS)
    .toSorted(tallestFirst)
    .map((shape) => ({ picture: { atlas: path, region: shape.name }, shape }));
}

function onShelves(sizes: readonly Size[], aspect: number): { corners: Point[]; whole: Size } {
  const area = sizes.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const longestRow = Math.max(Math.sqrt(area * aspect) * 1.1, ...sizes.map(({ width }) => width));
  const whole = { width: 1, height: 1 };
  let next = { x: 0, y: 0 };
  const corners = sizes.map(({ width, height }) => {
    const corner = next.x + width > longestRow ? { x: 0, y: whole.height + GAP } : next;
    next = { x: corner.x + width + GAP, y: corner.y };
    whole.width = Math.max(whole.width, corner.x + width);
    whole.height = Math.max(whole.height, corner.y + height);
    return corner;
  });
  return { corners, whole };
}

/** Lays pictures out in rows, centred and as large as the stage allows. */
export function spritesOnStage(exhibits: readonly Exhibit[], stage: Size, material?: string): Sprite[] {
  const { corners, whole } = onShelves(
    exhibits.map(({ shape }) => untrimmedSize(shape)),
    stage.width / stage.height,
  );
  const fit = STAGE_SHARE * Math.min(stage.width / whole.width, stage.height / whole.height);
  const scale = fit >= 1 ? Math.floor(fit) : Number(fit.toPrecision(3));
  return exhibits.map(({ picture, shape }, index) => {
    // Scale acts around the pivot, which moves the corner.
    const pivot = pivotOnStage(PLAIN_SPRITE, shape);
    const place = (axis: 'x' | 'y', side: keyof Size): number =>
      Math.round((stage[side] - whole[side] * scale) / 2 + corners[index][axis] * scale) + pivot[axis] * (scale - 1);
    const [x, y] = [place('x', 'width'), place('y', 'height')];
    return { ...PLAIN_SPRITE, picture, x, y, scaleX: scale, scaleY: scale, material };
  });
}
