import { basename } from 'pathe';
import type { Atlas } from '../../../core/atlas/model';
import type { Rect } from '../../../core/geometry';
import type { RgbaImage } from '../../../core/image/image';
import { transparentCopyPath, withoutKey } from '../../../core/slice/key';
import { reslice, sliceAround, type Resliced } from '../../../core/slice/reslice';
import { notify } from '../../state/notices';
import { exportFiles } from '../../state/workspace-files';
import type { AtlasDocument } from '../document';

export interface ApplyOptions {
  /** Leaves every existing region as it is. */
  onlyAdd: boolean;
  /** With a colour key: moves the page to a copy of the sheet without it. */
  makeTransparent: boolean;
}

export function sliced(atlas: Atlas, page: number, slices: readonly Rect[], onlyAdd: boolean): Resliced {
  return (onlyAdd ? sliceAround : reslice)(atlas, page, slices);
}

/** Gives the copy's path, or undefined if there is no key or the user kept an earlier copy. */
async function writeTransparentCopy(document: AtlasDocument, image: RgbaImage): Promise<string | undefined> {
  const background = document.state.sliceSettings?.background;
  if (!background?.key) return undefined;
  const sheet = document.page.image;
  const path = transparentCopyPath(sheet);
  if (!(await exportFiles([{ path, content: withoutKey(image, background.key, background.tolerance) }])))
    return undefined;
  document.keyedOut = background;
  notify(`The atlas now uses ${basename(path)}, a copy without the background. ${basename(sheet)} is unchanged.`);
  return path;
}

/** One undo step. */
export async function applySlices(document: AtlasDocument, image: RgbaImage, options: ApplyOptions): Promise<void> {
  const { slices, page, sliceSettings } = document.state;
  if (!slices?.length || !sliceSettings) return;
  const copy = options.makeTransparent ? await writeTransparentCopy(document, image) : undefined;
  document.change((before) => {
    const { atlas } = sliced(before, page, slices, options.onlyAdd);
    return copy ? { ...atlas, pages: atlas.pages.with(page, { ...atlas.pages[page], image: copy }) } : atlas;
  });
  document.set({
    isSlicing: false,
    sliceSettings: copy ? { ...sliceSettings, background: { tolerance: 0 } } : sliceSettings,
  });
}
