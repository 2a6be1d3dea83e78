import { panned, screenToPixel } from '../../../core/coordinates';
import type { Point } from '../../../core/geometry';
import { nudge, stretch } from '../actions';
import { nudges } from '../commands';
import type { AtlasDocument } from '../document';
import type { Drag, Pointer } from './gestures';
import { tools, wholePixel, type Aim } from './tools';
import { setView, viewOf, zoomBy } from './view';

type Phase = { name: 'idle' } | { name: 'pointing'; aim: Aim; start: Pointer } | { name: 'dragging'; drag: Drag };

/** CSS pixels that a press may wander and still be a click. */
const CLICK_SLACK = 3;
/** Of wheel travel, for one step of zoom. A pinch reports far less for the same intent. */
const WHEEL_STEP = 60;
const PINCH_GAIN = 6;

/** Turns the pointer, wheel and keys on a canvas into the states of a tool: idle, pointing, dragging. */
export class CanvasInput {
  readonly #canvas: HTMLCanvasElement;
  readonly #document: AtlasDocument;
  readonly #listening = new AbortController();
  #phase: Phase = { name: 'idle' };
  #spaceHeld = false;
  #wheelTravel = 0;
  #keyPresses = 0;

  constructor(canvas: HTMLCanvasElement, document: AtlasDocument) {
    this.#canvas = canvas;
    this.#document = document;
    document.focusCanvas = () => canvas.focus();
    const options = { signal: this.#listening.signal, passive: false };
    canvas.addEventListener('pointerdown', (event) => this.#press(event), options);
    canvas.addEventListener('pointermove', (event) => this.#move(event), options);
    canvas.addEventListener('pointerup', () => this.#release(), options);
    canvas.addEventListener('lostpointercapture', () => this.#cancel(), options);
    canvas.addEventListener('pointerleave', () => document.set({ pointer: undefined, hovered: undefined }), options);
    canvas.addEventListener('dblclick', (event) => this.#aim(event).doubleClick?.(), options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('wheel', (event) => this.#wheel(event), options);
    canvas.addEventListener('keydown', (event) => this.#key(event), options);
    canvas.addEventListener('keyup', (event) => event.key === ' ' && this.#holdSpace(false), options);
    canvas.addEventListener('blur', () => this.#holdSpace(false), options);
  }

  stop(): void {
    this.#cancel();
    this.#listening.abort();
  }

  #pointer(event: MouseEvent): Pointer {
    const box = this.#canvas.getBoundingClientRect();
    const screen = { x: event.clientX - box.x, y: event.clientY - box.y };
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    return { screen, pixel: screenToPixel(screen, viewOf(this.#document)), adds, alt: event.altKey };
  }

  #aim(event: MouseEvent): Aim {
    const { tool, isSlicing } = this.#document.state;
    // Regions are about to be replaced while slicing, so the pointer only looks around.
    const pans = this.#spaceHeld || event.button > 0 || (isSlicing && tool !== 'key');
    return tools[pans ? 'pan' : tool].aim(this.#document, this.#pointer(event));
  }

  #press(event: PointerEvent): void {
    if (this.#phase.name !== 'idle') return;
    // First, so that a field that was being typed in commits to the region it was showing.
    this.#canvas.focus({ preventScroll: true });
    this.#canvas.setPointerCapture(event.pointerId);
    this.#phase = { name: 'pointing', aim: this.#aim(event), start: this.#pointer(event) };
  }

  #move(event: PointerEvent): void {
    const pointer = this.#pointer(event);
    this.#document.set({ pointer: wholePixel(pointer.pixel) });
    if (this.#phase.name === 'idle') {
      const { cursor, hovered } = this.#aim(event);
      this.#canvas.style.cursor = cursor;
      this.#document.set({ hovered });
    } else if (this.#phase.name === 'pointing') {
      const { aim, start } = this.#phase;
      const distance = Math.hypot(pointer.screen.x - start.screen.x, pointer.screen.y - start.screen.y);
      if (aim.drag && distance >= CLICK_SLACK) this.#phase = { name: 'dragging', drag: aim.drag() };
    }
    if (this.#phase.name === 'dragging') this.#phase.drag.move(pointer);
  }

  #end(): Phase {
    const phase = this.#phase;
    this.#phase = { name: 'idle' };
    this.#document.set({ marquee: undefined, guides: undefined });
    return phase;
  }

  #release(): void {
    const phase = this.#end();
    if (phase.name === 'pointing') phase.aim.click?.();
    if (phase.name === 'dragging') phase.drag.finish();
  }

  #cancel(): void {
    const phase = this.#end();
    if (phase.name === 'dragging') phase.drag.cancel();
  }

  /** A wheel or a pinch zooms; a sideways scroll, or one with Shift, pans. */
  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY } = event;
    if (!event.ctrlKey && (deltaX !== 0 || event.shiftKey)) {
      return setView(this.#document, panned(viewOf(this.#document), { x: -deltaX, y: -deltaY }));
    }
    this.#wheelTravel += event.ctrlKey ? deltaY * PINCH_GAIN : deltaY;
    if (Math.abs(this.#wheelTravel) < WHEEL_STEP) return;
    zoomBy(this.#document, -this.#wheelTravel, this.#pointer(event).screen);
    this.#wheelTravel = 0;
  }

  #holdSpace(held: boolean): void {
    this.#spaceHeld = held;
    this.#canvas.style.cursor = held ? 'grab' : '';
  }

  #escape(): void {
    if (this.#phase.name !== 'idle') this.#cancel();
    else if (this.#document.state.isSlicing) this.#document.set({ isSlicing: false });
    else this.#document.set({ selection: new Set(), animation: undefined, tool: 'select' });
  }

  /** With nothing selected the arrows pan. A held key is one undo step. */
  #arrow(direction: Point, { shiftKey, altKey, repeat }: KeyboardEvent): void {
    const times = (factor: number): Point => ({ x: direction.x * factor, y: direction.y * factor });
    if (this.#document.state.selection.size === 0)
      return setView(this.#document, panned(viewOf(this.#document), times(-40)));
    if (!repeat) this.#keyPresses++;
    (altKey ? stretch : nudge)(this.#document, times(shiftKey ? 10 : 1), `arrow ${this.#keyPresses}`);
  }

  #key(event: KeyboardEvent): void {
    const direction = Object.entries(nudges).find(([name]) => event.key === `Arrow${name}`)?.[1];
    if (event.key === ' ') this.#holdSpace(true);
    else if (event.key === 'Escape') this.#escape();
    else if (direction && this.#phase.name === 'idle') this.#arrow(direction, event);
    else return;
    event.preventDefault();
  }
}
