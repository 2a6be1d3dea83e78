import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { storedRect, trimOf, type Region } from '../../../core/atlas/model';
import { fittedView } from '../../../core/coordinates';
import type { Size } from '../../../core/geometry';
import { untrimmedSize } from '../../../core/scene/geometry';
import { drawFromLevels } from '../canvas/levels';
import type { AtlasDocument } from '../document';

/** Draws a region upright, with its untrimmed top left at the context's origin. */
export function drawSprite(context: CanvasRenderingContext2D, document: AtlasDocument, region: Region): void {
  const [{ left, top }, stored] = [trimOf(region), storedRect(region)];
  const centred = { ...stored, x: -stored.width / 2, y: -stored.height / 2 };
  const { a: across, d: down } = context.getTransform();
  context.save();
  context.translate(left + region.width / 2, top + region.height / 2);
  context.rotate((-region.rotation * Math.PI) / 180);
  drawFromLevels(context, document.pictureOf(region.page)?.levels ?? [], Math.max(across, down), stored, centred);
  context.restore();
}

/** Centres content of this size in the canvas, as large as fits; enlarged only by whole numbers. */
export function fit(context: CanvasRenderingContext2D, content: Size): void {
  const { width, height } = context.canvas;
  const { zoom } = fittedView(content, { width, height });
  const scale = zoom < 1 ? zoom : Math.floor(zoom);
  const centred = (room: number, side: number): number => Math.round((room - side * scale) / 2);
  context.setTransform(scale, 0, 0, scale, centred(width, content.width), centred(height, content.height));
}

interface SpriteCanvasProps extends Size {
  document: AtlasDocument;
  /** Absent for decoration. */
  label?: string;
  /** Called after each render, and when a page's pixels change. */
  draw(context: CanvasRenderingContext2D): void;
}

export function SpriteCanvas({ document, width, height, label, draw }: SpriteCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useStore(document.editor, ({ pictures }) => pictures);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    draw(context);
  });
  return (
    <canvas
      ref={canvas}
      className="atlas-sprite checker"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      width={Math.round(width * devicePixelRatio)}
      height={Math.round(height * devicePixelRatio)}
      style={{ width, height }}
    />
  );
}

export function Thumbnail({
  document,
  region,
  side,
}: {
  document: AtlasDocument;
  region: Region | undefined;
  side: number;
}): ReactNode {
  const draw = (context: CanvasRenderingContext2D): void => {
    if (!region) return;
    fit(context, untrimmedSize(region));
    drawSprite(context, document, region);
  };
  return <SpriteCanvas document={document} width={side} height={side} draw={draw} />;
}
