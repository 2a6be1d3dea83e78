import { relative } from 'pathe';
import { create } from 'zustand';
import type { OpenDocument } from '../documents/document';

interface Workspace {
  /** The folder that the file tree shows. */
  root?: string;
  /** In tab order, with the quiet ones that have no tab. */
  documents: readonly OpenDocument[];
  active?: OpenDocument;
}

export const useWorkspace = create<Workspace>(() => ({ documents: [] }));

export const activeDocument = (): OpenDocument | undefined => useWorkspace.getState().active;
export const openDocuments = (): readonly OpenDocument[] => useWorkspace.getState().documents;

export function documentAt(path: string): OpenDocument | undefined {
  return openDocuments().find((document) => document.path === path || document.source === path);
}

/** Adds a document without showing it. */
export function addDocument<Added extends OpenDocument>(document: Added): Added {
  if (!openDocuments().includes(document)) useWorkspace.setState({ documents: [...openDocuments(), document] });
  return document;
}

export function showDocument(document: OpenDocument): void {
  addDocument(document).status.setState({ quiet: false });
  useWorkspace.setState({ active: document });
}

export function tabbedDocuments(): OpenDocument[] {
  return openDocuments().filter((document) => !document.status.getState().quiet);
}

/** Removes a document and its draft without asking. */
export function discardDocument(document: OpenDocument): void {
  const tabs = tabbedDocuments();
  const index = tabs.indexOf(document);
  const active = activeDocument() === document ? (tabs[index + 1] ?? tabs[index - 1]) : activeDocument();
  useWorkspace.setState({ documents: openDocuments().filter((other) => other !== document), active });
  document.dispose();
}

/** A path as the user thinks of it: from the opened folder, where it lies within it. */
export function shortPath(path: string): string {
  const { root } = useWorkspace.getState();
  return root && path.startsWith(`${root}/`) ? relative(root, path) : path;
}
