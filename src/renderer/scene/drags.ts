import { rectBetween } from '../../core/atlas/rects';
import type { PixelPoint } from '../../core/coordinates';
import type { Rect } from '../../core/geometry';
import type { Placement } from '../../core/scene/geometry';
import {
  boxAround,
  minus,
  movedBy,
  rotatedAround,
  scaleByHandle,
  scaledAround,
  SNAP_DEGREES,
  turnByDrag,
  type Box,
  type Handle,
  type Placed,
} from '../../core/scene/transform';
import type { ProjectDocument } from '../documents/project-document';
import { placed, spritesTouching } from './picking';
import { select, selectedIndices, spritesOf } from './selection';

export interface Modifiers {
  shiftKey: boolean;
  altKey: boolean;
}

/** What follows a press on the stage. It ends as one undo step, or as none. */
export interface Drag {
  move(to: PixelPoint, keys: Modifiers): void;
  commit(): void;
  cancel(): void;
}

type Change = (item: Placed, box: Box, to: PixelPoint, keys: Modifiers) => Partial<Placement>;

function dragSelection(document: ProjectDocument, change: Change): Drag {
  const selection = selectedIndices();
  const before = spritesOf(document.value);
  const items = selection.map((index) => placed(before[index]));
  const box = boxAround(items);
  const { update, commit, cancel } = document.beginGesture();
  const move = (to: PixelPoint, keys: Modifiers): void =>
    update((project) => {
      const sprites = spritesOf(project);
      selection.forEach((index, at) => Object.assign(sprites[index], change(items[at], box, to, keys)));
    });
  return { move, commit, cancel };
}

/** By whole pixels. Shift keeps to one axis. */
export function moveDrag(document: ProjectDocument, from: PixelPoint): Drag {
  return dragSelection(document, ({ placement }, _box, to, { shiftKey }) => {
    const { x, y } = minus(to, from);
    const isAcross = Math.abs(x) >= Math.abs(y);
    return movedBy(placement, {
      x: shiftKey && !isAcross ? 0 : Math.round(x),
      y: shiftKey && isAcross ? 0 : Math.round(y),
    });
  });
}

/** A corner keeps the proportions and a side does not; Shift swaps that. Several sprites always keep them. */
export function scaleDrag(document: ProjectDocument, from: PixelPoint, handle: Handle): Drag {
  const isCorner = handle.x !== 0 && handle.y !== 0;
  const several = selectedIndices().length > 1;
  return dragSelection(document, (item, box, to, { shiftKey, altKey }) => {
    const options = { keepAspect: several || isCorner !== shiftKey, aroundPivot: altKey };
    const { anchor, factor } = scaleByHandle(box, handle, minus(to, from), options);
    return scaledAround(item, anchor, factor, box.rotation);
  });
}

export function rotateDrag(document: ProjectDocument, from: PixelPoint): Drag {
  return dragSelection(document, (item, box, to, { shiftKey }) =>
    rotatedAround(item, box.pivot, turnByDrag(box, from, to, shiftKey ? SNAP_DEGREES : 1)),
  );
}

export function marqueeDrag(document: ProjectDocument, from: PixelPoint, show: (area?: Rect) => void): Drag {
  const kept = selectedIndices();
  return {
    move(to) {
      const area = rectBetween(from, to);
      show(area);
      select([...kept, ...spritesTouching(spritesOf(document.value), area)]);
    },
    commit: () => show(),
    cancel() {
      show();
      select(kept);
    },
  };
}
