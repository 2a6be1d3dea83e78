import { basename } from 'pathe';
import { isInTextField } from '../commands/keys';
import { useStatusChanges } from '../documents/lifecycle';
import { attempt } from '../state/notices';
import { activeDocument, openDocuments, useWorkspace } from '../state/workspace';
import { droppedPaths } from './dropped-files';
import { openDropped } from '../documents/opening';
import { offerPasted } from './feature';

const hasUnsavedWork = (): boolean => openDocuments().some((document) => document.atRisk);

function showTitle(): void {
  const active = activeDocument();
  document.title = `${hasUnsavedWork() ? '● ' : ''}${active ? `${basename(active.path)} – ` : ''}Fragsheet`;
}

function onDrop(event: DragEvent): void {
  // The stage takes what is dropped on it.
  if (event.defaultPrevented || !event.dataTransfer) return;
  event.preventDefault();
  const paths = droppedPaths(event.dataTransfer);
  attempt(async () => {
    for (const path of await paths) await openDropped(path);
  });
}

function onPaste(event: ClipboardEvent): void {
  if (!isInTextField() && offerPasted(event.clipboardData?.getData('text/plain') ?? '')) event.preventDefault();
}

export function listenToWindow(): void {
  window.addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', onDrop);
  window.addEventListener('paste', onPaste);
  useWorkspace.subscribe(showTitle);
  useStatusChanges.subscribe(showTitle);
}
