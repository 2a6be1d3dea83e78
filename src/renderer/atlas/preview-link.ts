import { previewAtlas, type AtlasSelection } from '../preview/atlas-selection';
import type { AtlasDocument } from './document';

function selectionOf({ animation, selected }: AtlasDocument): AtlasSelection | undefined {
  if (animation?.frames.length) return { animation: animation.name };
  return selected.length > 0 ? { region: selected[0].name } : undefined;
}

/** Keeps the preview told of a document's content and selection. */
export function followInPreview(document: AtlasDocument): () => void {
  let sent: { path: string; selection?: string; atlas: unknown } | undefined;
  function send(): void {
    const { path, shown: value } = document;
    if (value !== document.value) return;
    const selection = selectionOf(document);
    const next = { path, atlas: value, selection: JSON.stringify(selection) };
    if (sent?.path === path && sent.atlas === value && sent.selection === next.selection) return;
    if (sent && sent.path !== path) previewAtlas(sent.path);
    sent = next;
    previewAtlas(path, value, selection);
  }
  const stops = [
    document.status.subscribe(send),
    document.content.subscribe(send),
    document.editor.subscribe(
      (now, before) => (now.selection !== before.selection || now.animation !== before.animation) && send(),
    ),
  ];
  send();
  return () => {
    for (const stop of stops) stop();
    previewAtlas(document.path);
  };
}
