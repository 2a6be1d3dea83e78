import { basename } from 'pathe';
import { messageOf } from '../../core/errors';
import type { Draft } from '../../protocol/session';
import { documentType } from '../app/feature';
import { callHost, isConnected } from '../host/client';
import { notify } from '../state/notices';
import { addDocument } from '../state/workspace';
import type { OpenDocument } from './document';
import { checkDisk } from './follow-disk';

/** Long enough to stay out of the way of the edit's own compile and frame. */
const DELAY_MS = 100;
/** A draft that is slow to make waits this many times its cost, so that dragging in a huge atlas stays smooth. */
const REST_FACTOR = 40;

let warned = false;

function warnOnce(error: unknown): void {
  if (warned || !isConnected()) return;
  warned = true;
  notify(`Unsaved work will not survive a crash, so save often. ${messageOf(error)}`, 'warning');
}

/** Keeps a document's unsaved content with the host. `stop` drops the draft. */
export function keepDrafts(document: OpenDocument): { refresh(): void; stop(): void } {
  let keptAt: string | undefined;
  let waiting: number | undefined;
  let delay = DELAY_MS;

  function drop(): void {
    if (keptAt !== undefined) callHost('dropDraft', keptAt).catch(warnOnce);
    keptAt = undefined;
  }

  function keep(): void {
    const started = performance.now();
    const { path, stamp, untitled, faithful } = document.status.getState();
    const { kind, source } = document;
    callHost('keepDraft', { path, kind, source, stamp, untitled, faithful, content: document.draft() }).catch(warnOnce);
    keptAt = path;
    delay = Math.max(DELAY_MS, (performance.now() - started) * REST_FACTOR);
  }

  function refresh(): void {
    if (!document.atRisk || keptAt !== document.path) drop();
    const due = (): void => {
      waiting = undefined;
      if (document.atRisk) keep();
    };
    // The first draft does not wait: a restored one must be ours before the tab can be closed.
    if (document.atRisk && keptAt === undefined) keep();
    else if (document.atRisk) waiting ??= setTimeout(due, delay);
  }

  const unsubscribe = document.status.subscribe(refresh);
  refresh();
  return {
    refresh,
    stop() {
      unsubscribe();
      clearTimeout(waiting);
      drop();
    },
  };
}

async function restore(draft: Draft): Promise<OpenDocument> {
  const type = documentType(draft.kind);
  if (!type) throw new Error(`this version cannot open a ${draft.kind}`);
  await callHost('open', draft.source ?? draft.path);
  await callHost('allow', draft.path);
  const document = await type.create(draft);
  await document.restoreDraft(draft.content);
  document.source = draft.source;
  document.status.setState({ stamp: draft.stamp, untitled: draft.untitled, faithful: draft.faithful });
  addDocument(document.markUnsaved());
  await checkDisk(document);
  return document;
}

/** Reopens the work that an earlier window left unsaved. A draft that fails stays where it is. */
export async function restoreDrafts(drafts: readonly Draft[]): Promise<void> {
  const names: string[] = [];
  for (const draft of drafts) {
    try {
      if ((await restore(draft)).atRisk) names.push(basename(draft.path));
    } catch (error) {
      notify(`Unsaved changes to ${draft.path} could not be restored: ${messageOf(error)}`, 'error');
    }
  }
  if (names.length > 0) notify(`Restored unsaved changes to ${names.join(', ')}.`);
}
