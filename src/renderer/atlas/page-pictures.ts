import type { Page } from '../../core/atlas/model';
import { unpremultiplied } from '../../core/atlas/pixels';
import type { RgbaImage } from '../../core/image/image';
import { workspaceFiles } from '../state/workspace-files';

export { levelFor } from './canvas/levels';

/** A page's exact pixels, and copies for display at full size, half, a quarter and so on. */
export interface PagePicture {
  image: RgbaImage;
  levels: ImageBitmap[];
}

const SMALLEST_LEVEL = 256;

export async function loadPicture(page: Page): Promise<PagePicture> {
  const image = await workspaceFiles.readImage(page.image);
  const { data, width, height } = page.premultiplied ? unpremultiplied(image) : image;
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  const levels = [await createImageBitmap(new ImageData(bytes, width, height))];
  for (let last = levels[0]; Math.max(last.width, last.height) > SMALLEST_LEVEL; levels.push(last)) {
    const half = { resizeWidth: Math.ceil(last.width / 2), resizeHeight: Math.ceil(last.height / 2) };
    last = await createImageBitmap(last, half);
  }
  return { image, levels };
}

export function releasePicture(picture: PagePicture | Error | undefined): void {
  if (picture && 'levels' in picture) for (const level of picture.levels) level.close();
}
