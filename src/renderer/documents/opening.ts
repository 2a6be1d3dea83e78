import { InputError } from '../../core/errors';
import { byOrder, features } from '../app/feature';
import { callHost } from '../host/client';
import { addRecent } from '../state/recent';
import { withPermission } from '../state/workspace-files';
import { addDocument, documentAt, showDocument, useWorkspace } from '../state/workspace';
import type { OpenDocument } from './document';

const loading = new Map<string, Promise<OpenDocument>>();

async function runOpeners(path: string): Promise<OpenDocument> {
  for (const opener of byOrder(features.flatMap((feature) => feature.openers ?? []))) {
    const document = await withPermission(() => opener.open(path));
    if (!document) continue;
    // An image and its JSON are one atlas, whichever was opened first.
    const twin = documentAt(document.path);
    if (!twin || twin === document) return addDocument(document);
    document.dispose();
    return twin;
  }
  // Reading it first lets a missing or unreadable file give its own cause.
  await callHost('readText', path);
  throw new InputError(path, 'is not a shader, an image, an atlas or a project that Fragsheet can open');
}

/** Opens a file in a tab without showing it. */
export function loadDocument(path: string): Promise<OpenDocument> {
  const open = documentAt(path);
  if (open) return Promise.resolve(open);
  const pending = loading.get(path) ?? runOpeners(path).finally(() => loading.delete(path));
  loading.set(path, pending);
  return pending;
}

/** Opens a file and shows it, at a place in its text if one is given. */
export async function openPath(path: string, place?: { line?: number; column?: number }): Promise<OpenDocument> {
  const document = await loadDocument(path);
  showDocument(document);
  if (place?.line) document.reveal(place.line, place.column ?? 1);
  return document;
}

/** Opens a file or folder that the user named, which may lie anywhere. */
export async function openChosen(chosen: string): Promise<void> {
  const { path, folder } = await callHost('open', chosen);
  const { root } = useWorkspace.getState();
  if (path !== folder) await openPath(path);
  if (path === folder || !root || !path.startsWith(`${root}/`)) useWorkspace.setState({ root: folder });
  addRecent(path);
}

export async function openDropped(dropped: string): Promise<void> {
  const { path, folder } = await callHost('open', dropped);
  for (const feature of features) if (await feature.takeDropped?.(path, path === folder)) return;
  await openChosen(path);
}
