import { commandsIn, keysOf, MENUS, runCommand } from '../commands/command';
import { openChosen } from '../documents/opening';
import { mayDiscard } from '../documents/saving';
import { callHost, onHostEvent } from '../host/client';
import { attempt } from '../state/notices';
import { openDocuments } from '../state/workspace';

async function askThenClose(): Promise<void> {
  for (const document of openDocuments()) if (!(await mayDiscard(document))) return;
  // Not by closing the tabs: they are to open again next time.
  for (const { path, atRisk } of openDocuments()) if (atRisk) await callHost('dropDraft', path);
  await callHost('closeWindow');
}

/** Joins the window to the native menus, the dock and the close button. */
export async function joinDesktopShell(): Promise<void> {
  onHostEvent('runCommand', (id) => {
    // Native menus stay usable behind our dialogs, where only their text commands make sense.
    if (!document.querySelector('dialog') || ['undo', 'redo', 'select-all-text'].includes(id)) runCommand(id);
  });
  onHostEvent('openPath', (path) => attempt(() => openChosen(path)));
  onHostEvent('closeRequested', () => attempt(askThenClose));
  const menus = MENUS.map((title) => ({
    title,
    items: commandsIn(title).map((command) => ({
      id: command.id,
      title: command.title,
      keys: keysOf(command).at(0),
      group: command.group ?? 0,
    })),
  }));
  await callHost('setMenus', menus);
  await callHost('windowReady');
}
