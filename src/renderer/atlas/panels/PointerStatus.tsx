import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { containsPoint } from '../../../core/geometry';
import type { AtlasDocument } from '../document';

function describePointer(document: AtlasDocument): string {
  const { pointer, page } = document.state;
  const image = document.pictureOf(page)?.image;
  if (!image) return '';
  if (!pointer || !containsPoint({ x: 0, y: 0, ...image }, pointer)) return `${image.width} × ${image.height}`;
  const at = (pointer.y * image.width + pointer.x) * 4;
  return `${pointer.x}, ${pointer.y} · rgba ${image.data.subarray(at, at + 4).join(' ')}`;
}

export function PointerStatus({ document }: { document: AtlasDocument }): ReactNode {
  return <span>{useStore(document.editor, () => describePointer(document))}</span>;
}
