import { Film } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { RgbaImage } from '../../core/image/image';
import type { Picture } from '../../core/project/scene-schema';
import { pictureName } from '../../core/scene/edits';
import { pieceOf, useSheets } from './sheets';

const THUMBNAIL_PIXELS = 48;

async function paint(canvas: HTMLCanvasElement, { data, width, height }: RgbaImage): Promise<void> {
  const scale = Math.min(1, THUMBNAIL_PIXELS / Math.max(width, height));
  const pixels = new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length), width);
  const [resizeWidth, resizeHeight] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const bitmap = await createImageBitmap(pixels, { resizeWidth, resizeHeight, resizeQuality: 'medium' });
  Object.assign(canvas, { width: resizeWidth, height: resizeHeight });
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
}

/** The thumbnail and name in a row of a list. */
export function PictureLabel({ picture }: { picture: Picture }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSheets();
  const image = pieceOf(picture)?.pixels();
  useEffect(() => {
    if (canvas.current && image) void paint(canvas.current, image);
  }, [image]);
  return (
    <>
      <canvas ref={canvas} className="picture-thumbnail" aria-hidden />
      <span className="clip grow">{pictureName(picture)}</span>
      {'animation' in picture && <Film size={12} className="faint" aria-label="animation" />}
    </>
  );
}
