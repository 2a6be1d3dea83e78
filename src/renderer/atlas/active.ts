import type { OpenDocument } from '../documents/document';
import { activeDocument, useWorkspace } from '../state/workspace';
import type { AtlasDocument } from './document';

/** The DataTransfer type under which the lists offer regions and animations, as a JSON array of Pictures. */
export const PICTURES_DRAG_TYPE = 'application/x-fragsheet-pictures';

// By kind and not by class, so that the editor's code loads only when an atlas is opened.
const asAtlas = (document?: OpenDocument): AtlasDocument | undefined =>
  document?.kind === 'atlas' ? (document as AtlasDocument) : undefined;

export const activeAtlas = (): AtlasDocument | undefined => asAtlas(activeDocument());

export function useActiveAtlas(): AtlasDocument | undefined {
  return useWorkspace(({ active }) => asAtlas(active));
}
