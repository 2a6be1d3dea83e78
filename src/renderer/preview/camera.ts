import { create } from 'zustand';
import { clamp } from '../../core/atlas/rects';
import { centredView, zoomedView, type ScreenPoint, type View } from '../../core/coordinates';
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
  const room = (side: keyof Size): number => Math.max(1, box[side] - 2 * MARGIN) / surface[side];
  const deviceZoom = Math.min(room('width'), room('height')) * density;
  return centredView(surface, box, (deviceZoom >= 2 ? Math.floor(deviceZoom) : deviceZoom) / density);
}

/** Its origin lies on a device pixel, or the whole picture would blur. */
export function viewOf(camera: Camera): View {
  const { origin, zoom } = camera.chosen ?? fitted(camera);
  const snap = (length: number): number => Math.round(length * camera.density) / camera.density;
  return { origin: { x: snap(origin.x), y: snap(origin.y) }, zoom };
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
  const { origin, zoom } = camera.chosen ?? viewOf(camera);
  useCamera.setState({ chosen: { origin: { x: origin.x + x, y: origin.y + y }, zoom } });
}

export function setSurface(surface: Size): void {
  const { width, height } = useCamera.getState().surface;
  if (width !== surface.width || height !== surface.height) useCamera.setState({ surface, chosen: undefined });
}
