import { Hand, MousePointer2, Pipette, SquareDashed, SquarePlus, WandSparkles, type LucideIcon } from 'lucide-react';
import { storedRect, type Region } from '../../../core/atlas/model';
import { areaOf, sameRect } from '../../../core/atlas/rects';
import type { PixelPoint } from '../../../core/coordinates';
import { containsPoint } from '../../../core/geometry';
import { pixelsOf } from '../../../core/image/image';
import { colourOf, keyToleranceFor } from '../../../core/slice/key';
import { contentBounds } from '../../../core/slice/mask';
import { islandAt } from '../../../core/slice/pick';
import { addRegion, regionsOnPage } from '../actions';
import { pageMask } from '../content';
import type { AtlasDocument } from '../document';
import type { ToolName } from '../editor-state';
import { drawing, moving, panning, selecting, type Drag, type Pointer } from './gestures';
import { handleAt } from './handles';

/** What pressing at one place would do: `click` if the pointer is let go there, `drag` once it moves. */
export interface Aim {
  cursor: string;
  /** The id of the region to highlight. */
  hovered?: number;
  click?(): void;
  doubleClick?(): void;
  drag?(): Drag;
}

export interface Tool {
  title: string;
  /** Says how it is used. */
  hint: string;
  icon: LucideIcon;
  /** A tool with none is not on the toolbar. */
  keys?: string;
  aim(document: AtlasDocument, pointer: Pointer): Aim;
}

export const wholePixel = ({ x, y }: PixelPoint): PixelPoint => ({ x: Math.floor(x), y: Math.floor(y) });

/** The smallest, so that one inside another can be reached; of equals, a selected one. */
function regionAt(document: AtlasDocument, pixel: PixelPoint): Region | undefined {
  const { page, selection } = document.state;
  return document.value.regions
    .filter((region) => region.page === page && containsPoint(storedRect(region), pixel))
    .sort((a, b) => areaOf(a) - areaOf(b) || Number(selection.has(b.id)) - Number(selection.has(a.id)))[0];
}

function pick(document: AtlasDocument, region: Region | undefined, adds: boolean): void {
  const selection = new Set(adds ? document.state.selection : []);
  if (region && !selection.delete(region.id)) selection.add(region.id);
  document.set({ selection, animation: region || adds ? document.state.animation : undefined });
}

/** Selects the sprite under the pointer, making its region if it has none. */
function pickSprite(document: AtlasDocument, { pixel, adds }: Pointer): void {
  const mask = pageMask(document);
  const island = mask && islandAt(mask, wholePixel(pixel));
  const known = island && regionsOnPage(document).find((region) => sameRect(storedRect(region), island));
  if (!island || known) return pick(document, known, adds);
  const before = document.state.selection;
  addRegion(document, island);
  if (adds) document.select([...before, ...document.state.selection]);
}

function selectAim(document: AtlasDocument, pointer: Pointer): Aim {
  const handle = pointer.adds ? undefined : handleAt(document, pointer.pixel);
  const region = regionAt(document, pointer.pixel);
  const click = (): void => pick(document, region, pointer.adds);
  if (handle) return { cursor: handle.cursor, click: region && click, drag: () => handle.begin(pointer) };
  const isSelected = region !== undefined && document.state.selection.has(region.id);
  if (pointer.adds && !isSelected)
    return { cursor: 'default', hovered: region?.id, click, drag: () => selecting(document, pointer) };
  if (!region) {
    return {
      cursor: 'crosshair',
      click,
      doubleClick: () => pickSprite(document, pointer),
      drag: () => drawing(document, pointer),
    };
  }
  const drag = (): Drag => {
    if (!isSelected) click();
    return moving(document, pointer);
  };
  return { cursor: isSelected ? 'move' : 'default', hovered: region.id, click, drag };
}

function pickKey(document: AtlasDocument, { pixel }: Pointer): void {
  const { sliceSettings, page } = document.state;
  const image = document.pictureOf(page)?.image;
  if (!sliceSettings || !image || !containsPoint({ x: 0, y: 0, ...image }, pixel)) return;
  const key = colourOf(pixelsOf(image)[Math.floor(pixel.y) * image.width + Math.floor(pixel.x)]);
  const background = { key, tolerance: keyToleranceFor(document.page.image) };
  document.set({ tool: 'select', sliceSettings: { ...sliceSettings, background } });
}

export const tools: Record<ToolName, Tool> = {
  select: {
    title: 'Select',
    hint: 'move and resize regions, or drag on an empty part to define one',
    icon: MousePointer2,
    keys: 'V',
    aim: selectAim,
  },
  draw: {
    title: 'Draw',
    hint: 'define a region, also over others',
    icon: SquarePlus,
    keys: 'R',
    aim: (document, pointer) => ({ cursor: 'crosshair', drag: () => drawing(document, pointer) }),
  },
  wand: {
    title: 'Pick sprites',
    hint: 'click a sprite, or drag roughly around one',
    icon: WandSparkles,
    keys: 'W',
    aim: (document, pointer) => ({
      cursor: 'cell',
      click: () => pickSprite(document, pointer),
      drag: () =>
        drawing(document, pointer, (rect) => {
          const mask = pageMask(document);
          return mask && contentBounds(mask, rect);
        }),
    }),
  },
  marquee: {
    title: 'Select an area',
    hint: 'or hold Shift with the Select tool',
    icon: SquareDashed,
    keys: 'M',
    aim: (document, pointer) => ({
      cursor: 'default',
      click: () => pick(document, regionAt(document, pointer.pixel), pointer.adds),
      drag: () => selecting(document, pointer),
    }),
  },
  pan: {
    title: 'Pan',
    hint: 'or hold Space, or drag with the middle button',
    icon: Hand,
    keys: 'H',
    aim: (document, pointer) => ({ cursor: 'grab', drag: () => panning(document, pointer) }),
  },
  key: {
    title: 'Pick the background colour',
    hint: 'click it on the sheet',
    icon: Pipette,
    aim: (document, pointer) => ({ cursor: 'copy', click: () => pickKey(document, pointer) }),
  },
};
