import type { ComponentProps, KeyboardEvent, PointerEvent } from 'react';
import { clamp } from '../../core/atlas/rects';
import { screenToPixel, type PixelPoint, type ScreenPoint } from '../../core/coordinates';
import { containsPoint } from '../../core/geometry';
import { fit, panBy, useCamera, viewOf, zoomBy, zoomTo } from './camera';
import { engine } from './driver';
import { togglePlaying } from './playback';
import { probeAt } from './probe';
import { useBuild } from './state';

const PAN_STEP = 40;
const WHEEL_TO_DOUBLE = 300;

/** They apply unless the shader reads the keyboard. */
const KEYS: Record<string, () => void> = {
  ' ': togglePlaying,
  '+': () => zoomBy(2),
  '=': () => zoomBy(2),
  '-': () => zoomBy(0.5),
  '0': fit,
  '1': () => zoomTo(1),
  ArrowLeft: () => panBy(PAN_STEP, 0),
  ArrowRight: () => panBy(-PAN_STEP, 0),
  ArrowUp: () => panBy(0, PAN_STEP),
  ArrowDown: () => panBy(0, -PAN_STEP),
};

/** A touch that began on the phone's half keeps that half's origin as it moves. */
let drag: { kind: 'pan'; last: ScreenPoint } | { kind: 'touch'; left: number } | undefined;
const heldKeys = new Set<number>();

function onScreen(event: { clientX: number; clientY: number }, element: Element): ScreenPoint {
  const { x, y } = element.getBoundingClientRect();
  return { x: event.clientX - x, y: event.clientY - y };
}

function locate(event: PointerEvent): { onCanvas: PixelPoint; isInside: boolean; left: number } {
  const camera = useCamera.getState();
  const onCanvas = screenToPixel(onScreen(event, event.currentTarget), viewOf(camera));
  const { width } = useBuild.getState()?.size ?? camera.surface;
  const isInside = containsPoint({ x: 0, y: 0, ...camera.surface }, onCanvas);
  return { onCanvas, isInside, left: Math.floor(onCanvas.x / width) * width };
}

function onPointerDown(event: PointerEvent): void {
  const { onCanvas, isInside, left } = locate(event);
  if (event.button === 0 && isInside) {
    drag = { kind: 'touch', left };
    void engine().pointer({ x: onCanvas.x - left, y: onCanvas.y }, true);
  } else drag = { kind: 'pan', last: onScreen(event, event.currentTarget) };
  event.currentTarget.setPointerCapture(event.pointerId);
}

function onPointerMove(event: PointerEvent): void {
  if (drag?.kind === 'pan') {
    const now = onScreen(event, event.currentTarget);
    panBy(now.x - drag.last.x, now.y - drag.last.y);
    drag.last = now;
    return;
  }
  const { onCanvas, isInside, left } = locate(event);
  if (drag || isInside) void engine().pointer({ x: onCanvas.x - (drag?.left ?? left), y: onCanvas.y }, Boolean(drag));
  probeAt(isInside ? { x: Math.floor(onCanvas.x), y: Math.floor(onCanvas.y) } : undefined);
}

function onLostPointerCapture(event: PointerEvent): void {
  const { onCanvas } = locate(event);
  if (drag?.kind === 'touch') void engine().pointer({ x: onCanvas.x - drag.left, y: onCanvas.y }, false);
  drag = undefined;
}

function readsKeyboard(): boolean {
  const passes = useBuild.getState()?.shaders.flatMap((shader) => shader.passes) ?? [];
  return passes.some(({ samplers }) => samplers.some(({ input }) => input.kind === 'keyboard'));
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.target !== event.currentTarget || event.metaKey || event.key === 'Tab') return;
  const isChord = event.ctrlKey || event.altKey;
  if (readsKeyboard()) {
    if (!heldKeys.has(event.keyCode)) void engine().key(event.keyCode, true);
    heldKeys.add(event.keyCode);
    if (!isChord) event.preventDefault();
  } else if (!isChord && Object.hasOwn(KEYS, event.key)) {
    event.preventDefault();
    KEYS[event.key]();
  }
}

function releaseKey(keyCode: number): void {
  if (heldKeys.delete(keyCode)) void engine().key(keyCode, false);
}

/** React's wheel listeners are passive, and could not keep a pinch from zooming the whole page. */
export function zoomWithWheel(element: HTMLElement): () => void {
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    zoomBy(2 ** -clamp((pixels * (event.ctrlKey ? 4 : 1)) / WHEEL_TO_DOUBLE, -1, 1), onScreen(event, element));
  };
  element.addEventListener('wheel', onWheel, { passive: false });
  return () => element.removeEventListener('wheel', onWheel);
}

/** For the box around the canvas. */
export const inputHandlers: ComponentProps<'div'> = {
  onPointerDown,
  onPointerMove,
  onLostPointerCapture,
  onPointerLeave: () => probeAt(undefined),
  onContextMenu: (event) => event.preventDefault(),
  onKeyDown,
  onKeyUp: (event) => releaseKey(event.keyCode),
  onBlur: () => heldKeys.forEach(releaseKey),
};
