import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { View } from '../../core/coordinates';
import { setSurface, useCamera, viewOf } from './camera';
import { useCanvas } from './driver';
import { inputHandlers, zoomWithWheel } from './input';
import { useBuild, useViewOptions } from './state';
import { Trouble } from './Trouble';

/** Drawn over the whole box; the view takes stage pixels to CSS pixels within it. */
export type Overlay = (view: View) => ReactNode;

/** Below this many device pixels to a pixel, hard edges would come out visibly uneven. */
const CRISP_ZOOM = 1.5;

function measure(box: HTMLElement): () => void {
  const update = (): void =>
    useCamera.setState({ box: { width: box.clientWidth, height: box.clientHeight }, density: devicePixelRatio });
  const observer = new ResizeObserver(update);
  observer.observe(box);
  // Moving to a screen of another density resizes the window, but not the box.
  window.addEventListener('resize', update);
  useCamera.setState({ chosen: undefined });
  update();
  return () => {
    observer.disconnect();
    window.removeEventListener('resize', update);
  };
}

export function Viewport({ overlay }: { overlay?: Overlay }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const canvas = useCanvas();
  const camera = useCamera();
  const width = useBuild((build) => build?.size.width);
  const height = useBuild((build) => build?.size.height);
  const isBeside = useViewOptions(({ phone }) => phone === 'beside');

  useLayoutEffect(() => (box.current ? measure(box.current) : undefined), []);
  useLayoutEffect(() => (box.current ? zoomWithWheel(box.current) : undefined), []);
  useLayoutEffect(() => canvas && picture.current?.replaceChildren(canvas), [canvas]);
  useLayoutEffect(() => {
    if (width && height) setSurface({ width: width * (isBeside ? 2 : 1), height });
  }, [width, height, isBeside]);

  const view = viewOf(camera);
  const toDevice = (pixels: number): number => Math.round(pixels * view.zoom * camera.density) / camera.density;
  const place = { left: view.origin.x, top: view.origin.y, width: toDevice(camera.surface.width) };
  const imageRendering = view.zoom * camera.density >= CRISP_ZOOM ? 'pixelated' : 'auto';
  return (
    <div className="fill viewport-frame">
      <div ref={box} className="viewport" role="application" aria-label="Live picture" tabIndex={0} {...inputHandlers}>
        <div
          ref={picture}
          className="picture"
          style={{ ...place, height: toDevice(camera.surface.height), imageRendering }}
        />
        {isBeside && (
          <div className="halves" style={{ ...place, top: Math.max(0, place.top - 20) }}>
            <span>Desktop</span>
            <span>Phone</span>
          </div>
        )}
        {overlay?.(view)}
      </div>
      <Trouble />
    </div>
  );
}
