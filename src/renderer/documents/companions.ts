import { callHost } from '../host/client';
import { watchPath } from '../state/file-changes';
import type { OpenDocument } from './document';

const noted = new WeakMap<OpenDocument, string>();

async function stampsOf({ ownFiles, path }: OpenDocument): Promise<string> {
  const others = ownFiles.filter((file) => file !== path);
  for (const file of others) void watchPath(file);
  return (await Promise.all(others.map((file) => callHost('stamp', file)))).join();
}

/** Takes the document's further files, as they are on disk now, for the ones that it stems from. */
export async function noteCompanions(document: OpenDocument): Promise<void> {
  noted.set(document, await stampsOf(document));
}

export async function companionsChanged(document: OpenDocument): Promise<boolean> {
  return noted.has(document) && noted.get(document) !== (await stampsOf(document));
}
