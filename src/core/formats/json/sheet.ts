import type { Atlas, FileExtras, Page } from '../../atlas/model';
import type { Draft } from '../draft';
import type { Target } from '../format';
import { referenceTo } from '../names';
import type { Value } from '../value';
import { animationKeys } from './animations';
import { readSize } from './frames';
import { json, unknownKeysOf, type Member } from './text';

const META_KEYS = ['image', 'size', 'premultipliedAlpha', 'related_multi_packs'];

/** `description` is the `meta` of a one-page file, or an entry of a multiatlas's `textures`. */
export function readPage(file: string, description: Value | undefined, draft: Draft): void {
  const size = description?.get('size');
  const scale = Number(description?.get('scale')?.text());
  if (scale > 0) draft.scale ??= scale;
  draft.pages.push({
    namedIn: file,
    image: description?.get('image')?.text(),
    size: size?.get('w') && readSize(size),
    ...(description?.get('premultipliedAlpha')?.flag() && { premultiplied: true }),
  });
}

export function readExtras(root: Value, framesKey: string, moreMetaKeys: string[] = []): FileExtras | undefined {
  const [rootKeys, metaKeys] = [
    [framesKey, 'meta', ...animationKeys(root)],
    [...META_KEYS, ...moreMetaKeys],
  ];
  const extras = {
    root: unknownKeysOf(root, (key) => rootKeys.includes(key)),
    // TexturePacker quotes the scale, and it is written back that way.
    meta: unknownKeysOf(
      root.get('meta'),
      (key, value) => metaKeys.includes(key) || (key === 'scale' && typeof value.data === 'number'),
    ),
  };
  return (extras.root ?? extras.meta) && extras;
}

export function pageMembers({ scale = 1, unknown }: Atlas, page: Page, target: Target): Member[] {
  const asWritten = unknown?.meta?.some(([key, text]) => key === 'scale' && text === `"${scale}"`);
  return [
    ['image', json(referenceTo(page.image, target.path))],
    ['size', json({ w: page.width, h: page.height })],
    ['scale', json(asWritten ? String(scale) : scale)],
    ['premultipliedAlpha', page.premultiplied ? 'true' : undefined],
  ];
}
