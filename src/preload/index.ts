import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { SHELL_CHANNEL, type ShellBridge } from '../protocol/bridge';

const bridge: ShellBridge = {
  post: (message) => ipcRenderer.send(SHELL_CHANNEL, message),
  listen: (listener) => void ipcRenderer.on(SHELL_CHANNEL, (_event, message: unknown) => listener(message)),
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('fragsheetShell', bridge);
