import { createBirpc } from 'birpc';
import type { Rect } from '../../../core/geometry';
import type { RgbaImage } from '../../../core/image/image';
import { maskOf, type Background, type Mask } from '../../../core/slice/mask';
import { likelyBackground, slicingOf, suggestSettings, type SliceSettings } from '../../../core/slice/settings';
import { sliceSheet } from '../../../core/slice/slice';

let sheet: { path: string; image: RgbaImage };
let masked: { background: string; mask: Mask } | undefined;

const slicer = {
  load(path: string, image: RgbaImage): void {
    sheet = { path, image };
  },
  suggest(background?: Background): SliceSettings {
    return suggestSettings(sheet.image, background ?? likelyBackground(sheet.path, sheet.image));
  },
  slice(settings: SliceSettings): Rect[] {
    const background = JSON.stringify(settings.background);
    if (masked?.background !== background) masked = { background, mask: maskOf(sheet.image, settings.background) };
    return sliceSheet(sheet.path, masked.mask, slicingOf(sheet.image, settings));
  },
};

export type Slicer = typeof slicer;

createBirpc(slicer, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
});
