import { storedRect, type Region } from '../../../core/atlas/model';
import { intersection } from '../../../core/atlas/rects';
import { rectsOverlap, type Rect } from '../../../core/geometry';
import { regionsOnPage } from '../actions';
import type { AtlasDocument } from '../document';
import { levelFor } from '../page-pictures';
import { handlesOf, type Handle } from './handles';
import type { Pen } from './pen';

const PIXEL_GRID_ZOOM = 8;
const CHECKER_SIDE = 8;
const MOST_LABELS = 150;
/** CSS pixels. */
const LABEL = { width: 56, height: 15 };

// These lie over the user's art, not over the window, so they are the same in both themes.
const INK = {
  region: '#38b6ff',
  selected: '#ff9f0a',
  flagged: '#ff5d5d',
  slice: '#ff4fd8',
  border: '#3ddc84',
  shade: '#000000a0',
};

function paintPage(pen: Pen, document: AtlasDocument): void {
  const { context, scale } = pen;
  const page = { x: 0, y: 0, ...document.page };
  const shown = intersection(page, pen.visible);
  if (!shown) return;
  pen.checker(shown, CHECKER_SIDE);
  const picture = document.pictureOf(document.state.page);
  if (picture) {
    const level = levelFor(picture, scale);
    const [across, down] = [level.width / page.width, level.height / page.height];
    const { x, y, width, height } = pen.onDevice(shown);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(
      level,
      shown.x * across,
      shown.y * down,
      shown.width * across,
      shown.height * down,
      x,
      y,
      width,
      height,
    );
  }
  const { snapToGrid, gridStep } = document.state;
  if (pen.zoom >= PIXEL_GRID_ZOOM) pen.grid(shown, 1, '#80808040');
  if (snapToGrid && gridStep * pen.zoom >= 4) pen.grid(shown, gridStep, '#808080a0');
}

function paintLabels(pen: Pen, regions: readonly Region[]): void {
  const roomy = regions.filter((region) => {
    const { width, height } = storedRect(region);
    return width * pen.zoom >= LABEL.width && height * pen.zoom >= LABEL.height * 3;
  });
  if (roomy.length <= MOST_LABELS) for (const region of roomy) pen.label(region.name, storedRect(region), INK.shade);
}

function paintHandle(pen: Pen, { kind, at, line }: Handle): void {
  if (kind === 'border' && line) pen.line(line[0], line[1], INK.border);
  pen.knob(
    at,
    kind === 'pivot' ? 'round' : 'square',
    { size: '#ffffff', pivot: INK.selected, border: INK.border }[kind],
  );
}

function paintRegions(pen: Pen, document: AtlasDocument): void {
  const { selection, hovered, flags } = document.state;
  const flagged = new Set(
    flags.filter(({ kind, severity }) => severity === 'error' || kind === 'overlap').map(({ region }) => region),
  );
  const visible = regionsOnPage(document).filter((region) => rectsOverlap(storedRect(region), pen.visible));
  const rectsWhere = (test: (id: number) => boolean): Rect[] => visible.filter(({ id }) => test(id)).map(storedRect);
  pen.outline(
    rectsWhere((id) => !selection.has(id) && !flagged.has(id)),
    INK.region,
  );
  pen.outline(
    rectsWhere((id) => !selection.has(id) && flagged.has(id)),
    INK.flagged,
  );
  for (const rect of rectsWhere((id) => id === hovered && !selection.has(id))) pen.fill(rect, `${INK.region}30`);
  pen.outline(
    rectsWhere((id) => selection.has(id)),
    INK.selected,
    2,
  );
  paintLabels(
    pen,
    visible.filter(({ id }) => !selection.has(id)),
  );
  for (const handle of handlesOf(document).reverse()) paintHandle(pen, handle);
}

function paintGesture(pen: Pen, { state: { marquee, guides } }: AtlasDocument): void {
  const { x, y, width, height } = pen.visible;
  if (guides?.x !== undefined) pen.line({ x: guides.x, y }, { x: guides.x, y: y + height }, INK.slice);
  if (guides?.y !== undefined) pen.line({ x, y: guides.y }, { x: x + width, y: guides.y }, INK.slice);
  if (!marquee) return;
  pen.fill(marquee, `${INK.region}30`);
  pen.outline([marquee], INK.region);
}

export function paint(pen: Pen, document: AtlasDocument): void {
  const { isSlicing, slices = [] } = document.state;
  paintPage(pen, document);
  if (isSlicing)
    pen.outline(
      slices.filter((slice) => rectsOverlap(slice, pen.visible)),
      INK.slice,
    );
  else paintRegions(pen, document);
  paintGesture(pen, document);
}
