import type { Region } from '../../../core/atlas/model';
import type { AtlasDocument } from '../document';

export interface SelectionProps {
  document: AtlasDocument;
  /** One or more. */
  regions: Region[];
}

/** What all the regions have in common; undefined if they differ. */
export function shared<Value>(regions: readonly Region[], read: (region: Region) => Value): Value | undefined {
  const first = read(regions[0]);
  return regions.every((region) => read(region) === first) ? first : undefined;
}
