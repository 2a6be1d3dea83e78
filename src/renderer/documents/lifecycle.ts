import { create } from 'zustand';
import { callHost, onHostEvent } from '../host/client';
import { announceEdit, watchPath } from '../state/file-changes';
import { attempt } from '../state/notices';
import { setProblems } from '../state/problems';
import { useWorkspace } from '../state/workspace';
import { noteCompanions } from './companions';
import type { OpenDocument } from './document';
import { keepDrafts } from './drafts';
import { followDisk } from './follow-disk';
import { inTurn } from './saving';

/** Changes whenever any open document's name, tab or unsaved mark does. */
export const useStatusChanges = create<number>(() => 0);

function attend(document: OpenDocument): { refresh(): void; stop(): void } {
  const drafts = keepDrafts(document);
  const watch = (): void => [document.path, document.source].forEach((path) => path && void watchPath(path));
  const unsubscribe = document.status.subscribe((now, before) => {
    watch();
    const shown = ['path', 'stamp', 'dirty', 'quiet', 'conflict'] as const;
    if (shown.some((field) => now[field] !== before[field])) useStatusChanges.setState((count) => count + 1, true);
  });
  watch();
  attempt(() => inTurn(document, () => noteCompanions(document)));
  return {
    refresh: drafts.refresh,
    stop() {
      unsubscribe();
      drafts.stop();
      setProblems(`disk ${document.id}`, []);
      announceEdit(document.path);
    },
  };
}

/** Gives every open document its draft and its watch on the disk. */
export function attendDocuments(): void {
  const attended = new Map<OpenDocument, ReturnType<typeof attend>>();
  useWorkspace.subscribe(({ documents }) => {
    for (const [document, { stop }] of attended) if (!documents.includes(document) && attended.delete(document)) stop();
    for (const document of documents) if (!attended.has(document)) attended.set(document, attend(document));
  });
  onHostEvent('connectionChanged', (connected) => {
    if (!connected) return;
    attempt(async () => {
      // To the host this is a new window, which has to take its own drafts over.
      await callHost('launch');
      for (const { refresh } of attended.values()) refresh();
    });
  });
  followDisk();
}
