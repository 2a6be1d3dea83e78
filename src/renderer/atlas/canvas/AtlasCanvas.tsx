import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { AtlasDocument } from '../document';
import { CanvasInput } from './input';
import { keepPainted } from './painting';

export function AtlasCanvas({ document }: { document: AtlasDocument }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => keepPainted(canvas.current!, document), [document]);
  useLayoutEffect(() => {
    const input = new CanvasInput(canvas.current!, document);
    return () => input.stop();
  }, [document]);
  return (
    <canvas
      ref={canvas}
      className="atlas-canvas"
      data-testid="atlas"
      role="application"
      aria-label="Atlas page. N adds a region, the arrows move it, and Alt with the arrows resizes it."
      tabIndex={0}
    />
  );
}
