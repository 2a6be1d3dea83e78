import { dialog, type BrowserWindow } from 'electron';
import { normalize } from 'node:path';
import { resolve } from 'pathe';
import type { PickRequest } from '../protocol/shell';

export async function pickPath(
  window: BrowserWindow,
  { mode, title, start, extensions }: PickRequest,
): Promise<string | null> {
  // A filter takes only the last part of `.fragsheet.json`, without its dot.
  const endings = [...new Set(extensions?.map((extension) => extension.replace(/.*\./, '')))];
  const filters = extensions && [
    { name: 'Supported files', extensions: endings },
    { name: 'All files', extensions: ['*'] },
  ];
  const options = { title, filters, defaultPath: normalize(start) };
  const path =
    mode === 'save'
      ? (
          await dialog.showSaveDialog(window, {
            ...options,
            properties: ['showOverwriteConfirmation', 'createDirectory'],
          })
        ).filePath
      : (
          await dialog.showOpenDialog(window, {
            ...options,
            properties: mode === 'file' ? ['openFile'] : ['openDirectory', 'createDirectory'],
          })
        ).filePaths[0];
  return path ? resolve(path) : null;
}
