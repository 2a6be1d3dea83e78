import { storedRect, type Region } from '../../../core/atlas/model';
import { screenToPixel, type View } from '../../../core/coordinates';
import { rectsOverlap, type Point, type Rect, type Size } from '../../../core/geometry';
import type { AtlasDocument } from '../document';
import { handlesOf } from './handles';
import { viewOf } from './view';

/** Something drawn over the page, in the page's pixels. */
export type Mark =
  /** `rects` holds x, y, width and height of each: ten thousand objects would be slow to send. */
  | { shape: 'outlines'; colour: string; cssWidth: number; rects: Float32Array }
  | { shape: 'fill'; colour: string; rect: Rect }
  | { shape: 'line'; colour: string; from: Point; to: Point }
  | { shape: 'round' | 'square'; colour: string; at: Point }
  | { shape: 'label'; colour: string; rect: Rect; text: string }
  | { shape: 'grid'; colour: string; step: number };

/** One frame of the canvas, as data for the worker that paints it. */
export interface Sketch {
  /** In CSS pixels. */
  size: Size;
  /** Device pixels to a CSS pixel. */
  density: number;
  view: View;
  page: Size;
  /** The whole pixels of the page's plane that are in view. */
  visible: Rect;
  marks: Mark[];
}

const PIXEL_GRID_ZOOM = 8;
const MOST_LABELS = 150;
/** CSS pixels that a region needs to show its name. */
const LABEL_ROOM = { width: 56, height: 45 };
/** More outlines than this are drawn faintly, or they would hide the art. */
const CROWD = 600;

// These lie over the user's art, not over the window, so they are the same in both themes.
const INK = { region: '#38b6ff', selected: '#ff9f0a', flagged: '#ff4d4d', slice: '#ff4fd8', border: '#2fd37a' };
const KNOBS = { size: '#ffffff', pivot: INK.selected, border: INK.border };

function outlines(rects: readonly Rect[], colour: string, cssWidth = 1): Mark {
  const packed = new Float32Array(rects.length * 4);
  rects.forEach(({ x, y, width, height }, index) => {
    const at = index * 4;
    packed[at] = x;
    packed[at + 1] = y;
    packed[at + 2] = width;
    packed[at + 3] = height;
  });
  const isCrowd = rects.length > CROWD;
  return {
    shape: 'outlines',
    rects: packed,
    colour: isCrowd ? `${colour}90` : colour,
    cssWidth: isCrowd ? 0 : cssWidth,
  };
}

function gridMarks({ state: { snapToGrid, gridStep } }: AtlasDocument, zoom: number): Mark[] {
  const marks: Mark[] = zoom >= PIXEL_GRID_ZOOM ? [{ shape: 'grid', step: 1, colour: '#80808040' }] : [];
  if (snapToGrid && gridStep * zoom >= 4) marks.push({ shape: 'grid', step: gridStep, colour: '#808080a0' });
  return marks;
}

const label = (region: Region): Mark => ({
  shape: 'label',
  colour: '#000000a0',
  rect: storedRect(region),
  text: region.name,
});

function regionMarks({ value, state }: AtlasDocument, visible: Rect, zoom: number): Mark[] {
  const { page, selection, hovered, flags } = state;
  const faulty = new Set<number | undefined>();
  for (const { kind, severity, region } of flags) if (severity === 'error' || kind === 'overlap') faulty.add(region);
  const [plain, flagged, selected]: Rect[][] = [[], [], []];
  const marks: Mark[] = [];
  const roomy: Region[] = [];
  for (const region of value.regions) {
    const rect = region.rotation ? storedRect(region) : region;
    if (region.page !== page || !rectsOverlap(rect, visible)) continue;
    const isSelected = selection.has(region.id);
    (isSelected ? selected : faulty.has(region.id) ? flagged : plain).push(rect);
    if (isSelected) continue;
    if (region.id === hovered) marks.push({ shape: 'fill', colour: `${INK.region}30`, rect });
    if (rect.width * zoom >= LABEL_ROOM.width && rect.height * zoom >= LABEL_ROOM.height) roomy.push(region);
  }
  const labels = roomy.length <= MOST_LABELS ? roomy.map(label) : [];
  return [
    ...marks,
    outlines(plain, INK.region),
    outlines(flagged, INK.flagged),
    ...labels,
    outlines(selected, INK.selected, 2),
  ];
}

function handleMarks(document: AtlasDocument): Mark[] {
  return handlesOf(document)
    .reverse()
    .flatMap(({ kind, at, line }): Mark[] => {
      const knob: Mark = { shape: kind === 'pivot' ? 'round' : 'square', colour: KNOBS[kind], at };
      return kind === 'border' && line
        ? [{ shape: 'line', colour: INK.border, from: line[0], to: line[1] }, knob]
        : [knob];
    });
}

function gestureMarks({ state: { marquee, guides } }: AtlasDocument, { x, y, width, height }: Rect): Mark[] {
  const marks: Mark[] = [];
  const guide = (from: Point, to: Point): unknown => marks.push({ shape: 'line', colour: INK.slice, from, to });
  if (guides?.x !== undefined) guide({ x: guides.x, y }, { x: guides.x, y: y + height });
  if (guides?.y !== undefined) guide({ x, y: guides.y }, { x: x + width, y: guides.y });
  if (marquee) marks.push({ shape: 'fill', colour: `${INK.region}30`, rect: marquee }, outlines([marquee], INK.region));
  return marks;
}

export function sketchOf(document: AtlasDocument): Sketch {
  const { canvasSize: size, isSlicing, slices = [] } = document.state;
  const view = viewOf(document);
  const corner = screenToPixel({ x: 0, y: 0 }, view);
  const [width, height] = [size.width, size.height].map((side) => Math.ceil(side / view.zoom) + 1);
  const visible = { x: Math.floor(corner.x), y: Math.floor(corner.y), width, height };
  const content = isSlicing
    ? [
        outlines(
          slices.filter((slice) => rectsOverlap(slice, visible)),
          INK.slice,
        ),
      ]
    : [...regionMarks(document, visible, view.zoom), ...handleMarks(document)];
  const marks = [...gridMarks(document, view.zoom), ...content, ...gestureMarks(document, visible)];
  const page = { width: document.page.width, height: document.page.height };
  return { size, density: devicePixelRatio, view, page, visible, marks };
}
