import { expect, test } from 'vitest';
import {
  fittedView,
  pixelToClip,
  pixelToScreen,
  pixelToUv,
  quadStrip,
  screenToPixel,
  zoomedView,
} from '../../src/core/coordinates';

test('a quad is left-top, left-bottom, right-top, right-bottom in UV and clip space', () => {
  const quad = quadStrip({ x: 0, y: 120, width: 200, height: 120 });
  const surface = { width: 800, height: 480 };
  expect(quad.flatMap((corner) => Object.values(pixelToClip(corner, surface)))).toEqual([
    -1, 0.5, -1, 0, -0.5, 0.5, -0.5, 0,
  ]);
  expect(quad.flatMap((corner) => Object.values(pixelToUv(corner, surface)))).toEqual([
    0, 0.25, 0, 0.5, 0.25, 0.25, 0.25, 0.5,
  ]);
});

test('a fitted view letterboxes, and zooming keeps the pixel under the pointer', () => {
  const view = fittedView({ width: 800, height: 480 }, { width: 400, height: 400 });
  expect(pixelToScreen({ x: 800, y: 480 }, view)).toEqual({ x: 400, y: 320 });
  expect(screenToPixel({ x: 100, y: 90 }, zoomedView(view, { x: 100, y: 90 }, 8))).toEqual({ x: 200, y: 20 });
});
