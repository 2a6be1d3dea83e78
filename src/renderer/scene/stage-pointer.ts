import { useRef, useState, type DOMAttributes, type MouseEvent, type PointerEvent } from 'react';
import { screenToPixel, type PixelPoint, type View } from '../../core/coordinates';
import type { Rect } from '../../core/geometry';
import type { ProjectDocument } from '../documents/project-document';
import { marqueeDrag, moveDrag, rotateDrag, scaleDrag, type Drag } from './drags';
import { spriteAt } from './picking';
import { select, selectedIndices, spritesOf, toggleSelected } from './selection';

/** CSS pixels that a press must travel to be a drag. */
const DRAG_DISTANCE = 3;

interface Press {
  from: PixelPoint;
  begin(): Drag;
  /** If it ends without having been a drag. */
  click?(): void;
  drag?: Drag;
}

interface StagePointer {
  handlers: DOMAttributes<HTMLElement>;
  hovered?: number;
  marquee?: Rect;
  /** False if there was none. */
  cancelDrag(): boolean;
}

export function stagePointOf({ clientX, clientY, currentTarget }: MouseEvent, view: View): PixelPoint {
  const { left, top } = currentTarget.getBoundingClientRect();
  return screenToPixel({ x: clientX - left, y: clientY - top }, view);
}

function pressOn(
  event: PointerEvent,
  from: PixelPoint,
  document: ProjectDocument,
  showMarquee: (area?: Rect) => void,
): Press {
  const handle = (event.target as Element).getAttribute('data-handle');
  if (handle === 'rotate') return { from, begin: () => rotateDrag(document, from) };
  if (handle) {
    const [x, y] = handle.split(',').map(Number);
    return { from, begin: () => scaleDrag(document, from, { x, y }) };
  }
  // A scene may have no bare spot, so Ctrl or Cmd starts a marquee anywhere.
  const hit = event.ctrlKey || event.metaKey ? undefined : spriteAt(spritesOf(document.value), from);
  const adding = event.shiftKey;
  if (hit === undefined) {
    if (!adding) select([]);
    return { from, begin: () => marqueeDrag(document, from, showMarquee) };
  }
  const begin = (): Drag => moveDrag(document, from);
  if (selectedIndices().includes(hit))
    return { from, begin, click: () => (adding ? toggleSelected(hit) : select([hit])) };
  select(adding ? [...selectedIndices(), hit] : [hit]);
  return { from, begin };
}

export function useStagePointer(document: ProjectDocument, view: View): StagePointer {
  const press = useRef<Press>(undefined);
  const [hovered, setHovered] = useState<number>();
  const [marquee, setMarquee] = useState<Rect>();

  const endPress = (): Press | undefined => {
    const ended = press.current;
    press.current = undefined;
    return ended;
  };
  const cancelDrag = (): boolean => {
    const ended = endPress();
    ended?.drag?.cancel();
    return ended !== undefined;
  };
  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      setHovered(undefined);
      press.current = pressOn(event, stagePointOf(event, view), document, setMarquee);
    },
    onPointerMove(event) {
      const at = stagePointOf(event, view);
      const { current } = press;
      if (!current) return setHovered(spriteAt(spritesOf(document.value), at));
      const travelled = Math.hypot(at.x - current.from.x, at.y - current.from.y) * view.zoom;
      if (travelled >= DRAG_DISTANCE) current.drag ??= current.begin();
      current.drag?.move(at, event);
    },
    onPointerUp() {
      const ended = endPress();
      (ended?.drag?.commit ?? ended?.click)?.();
    },
    onPointerCancel: cancelDrag,
    onPointerLeave: () => setHovered(undefined),
  };
  return { handlers, hovered, marquee, cancelDrag };
}
