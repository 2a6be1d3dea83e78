import { create } from 'zustand';
import { clamp } from '../../core/atlas/rects';
import {
  centredView,
  crispView,
  fittedView,
  panned,
  zoomedView,
  type ScreenPoint,
  type View,
} from '../../core/coordinates';
import type { Size } from '../../core/geometry';

interface Camera {
  /** The canvas, in its own pixels, and the box that shows it, in CSS pixels. */
  surface: Size;
  box: Size;
  /** Device pixels to a CSS pixel. */
  density: number;
  /** Set once the user zooms or pans; until then the whole picture is fitted. */
  chosen?: View;
}

const MARGIN = 8;
const LEAST_ZOOM = 1 / 32;
const MOST_ZOOM = 128;

export const useCamera = create<Camera>(() => ({
  surface: { width: 800, height: 480 },
  box: { width: 0, height: 0 },
  density: devicePixelRatio,
}));

/** An enlarged picture gets a whole number of device pixels for each of its own, so that pixel art stays even. */
function fitted({ surface, box, density }: Camera): View {
  const deviceZoom = fittedView(surface, box, MARGIN).zoom * density;
  return centredView(surface, box, (deviceZoom >= 2 ? Math.floor(deviceZoom) : deviceZoom) / density);
}

export function viewOf(camera: Camera): View {
  return crispView(camera.chosen ?? fitted(camera), camera.density);
}

export function fit(): void {
  useCamera.setState({ chosen: undefined });
}

export function zoomTo(zoom: number, anchor?: ScreenPoint): void {
  const camera = useCamera.getState();
  const centre = { x: camera.box.width / 2, y: camera.box.height / 2 };
  const allowed = clamp(zoom, LEAST_ZOOM, MOST_ZOOM);
  useCamera.setState({ chosen: zoomedView(camera.chosen ?? viewOf(camera), anchor ?? centre, allowed) });
}

export function zoomBy(factor: number, anchor?: ScreenPoint): void {
  zoomTo(viewOf(useCamera.getState()).zoom * factor, anchor);
}

export function panBy(x: number, y: number): void {
  const camera = useCamera.getState();
  useCamera.setState({ chosen: panned(camera.chosen ?? viewOf(camera), { x, y }) });
}

export function setSurface(surface: Size): void {
  const { width, height } = useCamera.getState().surface;
  if (width !== surface.width || height !== surface.height) useCamera.setState({ surface, chosen: undefined });
}
