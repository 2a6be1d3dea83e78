import { dirname } from 'pathe';
import { extensionsByKind } from '../../core/file-kinds';
import type { Feature } from '../app/feature';
import { RecentList } from '../app/RecentList';
import { openSamples } from '../app/session';
import type { Command } from '../commands/command';
import { shellBridge } from '../host/transport';
import { useCurrent } from '../project/current';
import { launch } from '../state/launch';
import { activeDocument, openDocuments, showDocument, tabbedDocuments, useWorkspace } from '../state/workspace';
import { Dialog, showDialog } from '../ui/dialogs';
import { pickPath } from '../ui/pick-path';
import type { OpenDocument } from './document';
import { attendDocuments } from './lifecycle';
import { openChosen } from './opening';
import { closeDocument, save, saveAs } from './saving';

async function pickAndOpen(mode: 'file' | 'folder'): Promise<void> {
  const { active, root } = useWorkspace.getState();
  const path = await pickPath({
    mode,
    title: `Open a ${mode}`,
    start: mode === 'file' && active ? dirname(active.path) : (root ?? launch.home),
    extensions: mode === 'file' ? Object.values(extensionsByKind).flat() : undefined,
  });
  if (path) await openChosen(path);
}

async function openRecent(): Promise<void> {
  const path = await showDialog<string>((choose) => (
    <Dialog title="Open recent" onCancel={() => choose()}>
      <RecentList choose={choose} />
    </Dialog>
  ));
  if (path) await openChosen(path);
}

async function saveEach(documents: readonly OpenDocument[]): Promise<void> {
  for (const document of documents) if (!(await save(document))) return;
}

/** A field reports what was typed when it loses the focus. */
function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
}

/** A shader's uniform values and inputs live in its project, so the two are saved together. */
function saveWithProject(document: OpenDocument): Promise<void> {
  commitTyping();
  const { project } = useCurrent.getState();
  return saveEach(document.kind === 'shader' && project?.atRisk ? [document, project] : [document]);
}

function showNeighbour(document: OpenDocument, step: number): void {
  const tabs = tabbedDocuments();
  showDocument(tabs.at((tabs.indexOf(document) + step) % tabs.length) ?? document);
}

/** Undo follows the focus: a text field's own, the project's from its controls, else the tab's. */
function travel(direction: 'undo' | 'redo'): void {
  const focus = document.activeElement;
  if (focus?.matches('input[type=text]:not([data-committed]), input[type=search]'))
    return void document.execCommand(direction);
  if (document.querySelector('dialog')) return;
  const panels = activeDocument()?.kind === 'shader' ? ', [data-panel-name=Inspector], [data-panel-name=Preview]' : '';
  const inControls = focus?.closest(`[data-undo=project]${panels}`);
  (inControls ? useCurrent.getState().project : activeDocument())?.[direction]();
}

function onActive(run: (document: OpenDocument) => unknown): Pick<Command, 'when' | 'run'> {
  return { when: () => activeDocument() !== undefined, run: () => run(activeDocument() as OpenDocument) };
}

const commands: Command[] = [
  { id: 'open', title: 'Open file…', menu: 'File', group: 2, keys: 'Mod+O', run: () => pickAndOpen('file') },
  {
    id: 'open-folder',
    title: 'Open folder…',
    menu: 'File',
    group: 2,
    keys: 'Mod+Shift+O',
    run: () => pickAndOpen('folder'),
  },
  { id: 'open-recent', title: 'Open recent…', menu: 'File', group: 2, run: openRecent },
  { id: 'open-samples', title: 'Open the samples', menu: 'Help', run: openSamples },
  { id: 'save', title: 'Save', menu: 'File', group: 3, keys: 'Mod+S', ...onActive(saveWithProject) },
  { id: 'save-as', title: 'Save as…', menu: 'File', group: 3, keys: 'Mod+Shift+S', ...onActive(saveAs) },
  {
    id: 'save-all',
    title: 'Save all',
    menu: 'File',
    group: 3,
    keys: 'Mod+Alt+S',
    run: () => saveEach(openDocuments().filter((document) => document.atRisk)),
  },
  // A browser keeps Ctrl+W for itself.
  {
    id: 'close-tab',
    title: 'Close tab',
    menu: 'File',
    group: 9,
    keys: shellBridge ? 'Mod+W' : 'Alt+W',
    ...onActive(closeDocument),
  },
  { id: 'undo', title: 'Undo', menu: 'Edit', group: 1, keys: 'Mod+Z', run: () => travel('undo') },
  { id: 'redo', title: 'Redo', menu: 'Edit', group: 1, keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => travel('redo') },
  {
    id: 'next-tab',
    title: 'Next tab',
    menu: 'View',
    group: 2,
    keys: 'Alt+PageDown',
    ...onActive((document) => showNeighbour(document, 1)),
  },
  {
    id: 'previous-tab',
    title: 'Previous tab',
    menu: 'View',
    group: 2,
    keys: 'Alt+PageUp',
    ...onActive((document) => showNeighbour(document, -1)),
  },
];

export default { start: attendDocuments, commands } satisfies Feature;
