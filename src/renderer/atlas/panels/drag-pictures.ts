import type { DragEvent } from 'react';
import type { Picture } from '../../../core/project/scene-schema';
import { PICTURES_DRAG_TYPE } from '../active';

/** Lets a drag from a list end on a scene's stage. */
export function offerPictures({ dataTransfer }: DragEvent, pictures: readonly Picture[]): void {
  dataTransfer.setData(PICTURES_DRAG_TYPE, JSON.stringify(pictures));
  dataTransfer.effectAllowed = 'copy';
}
