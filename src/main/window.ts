import {
  app,
  BrowserWindow,
  Menu,
  nativeTheme,
  screen,
  type IpcMainEvent,
  type Rectangle,
  type WebContents,
} from 'electron';
import { rectsOverlap } from '../core/geometry';
import { appPath } from '../host/app-paths';
import type { Host } from '../host/host';
import { readMemory, remember } from '../host/memory';
import type { Channel, Emit } from '../protocol/api';
import { SHELL_CHANNEL } from '../protocol/bridge';
import { pickPath } from './dialogs';
import { menuTemplate } from './menus';

export const SCHEME = 'app';
const APP_HOST = 'fragsheet';

export interface StudioWindow {
  open(path: string): void;
  raise(): void;
}

type Place = Rectangle & { maximized: boolean };

/** Node gives `app://` the origin "null", so the protocol and the host are compared. */
function isFromStudio({ senderFrame }: IpcMainEvent): boolean {
  const url = senderFrame && URL.parse(senderFrame.url);
  return url?.protocol === `${SCHEME}:` && url.host === APP_HOST;
}

function channelTo(contents: WebContents, closed: AbortSignal): Channel {
  return {
    post: (message) => contents.send(SHELL_CHANNEL, message),
    on(listener) {
      const receive = (event: IpcMainEvent, message: unknown): void => {
        if (isFromStudio(event)) listener(message);
      };
      const { ipc } = contents;
      ipc.on(SHELL_CHANNEL, receive);
      closed.addEventListener('abort', () => ipc.removeListener(SHELL_CHANNEL, receive));
    },
  };
}

function createWindow(): BrowserWindow {
  const last = readMemory().window as Place | undefined;
  const isOnScreen = last && screen.getAllDisplays().some(({ workArea }) => rectsOverlap(workArea, last));
  const window = new BrowserWindow({
    ...(isOnScreen ? { x: last.x, y: last.y, width: last.width, height: last.height } : { width: 1440, height: 900 }),
    minWidth: 900,
    minHeight: 560,
    title: 'Fragsheet',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1d2027' : '#f5f6f8',
    webPreferences: {
      preload: appPath('out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    },
  });
  if (last?.maximized) window.maximize();
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.on('close', () => remember('window', { ...window.getNormalBounds(), maximized: window.isMaximized() }));
  return window;
}

export function openWindow(host: Host, onReady?: (contents: WebContents) => void): StudioWindow {
  Menu.setApplicationMenu(null);
  const window = createWindow();
  const contents = window.webContents;
  const waiting: string[] = [];
  let page: { emit: Emit; gone: AbortController; ready: boolean } | undefined;

  function openWaiting(): void {
    if (page?.ready) for (const path of waiting.splice(0)) page.emit('openPath', path);
  }

  function load(): void {
    page?.gone.abort();
    const gone = new AbortController();
    const emit = host.connect(channelTo(contents, gone.signal), gone.signal, {
      pick: (request) => pickPath(window, request),
      setMenus: (menus) =>
        Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, (id) => emit('runCommand', id)))),
      addRecent: (path) => app.addRecentDocument(path),
      closeWindow: () => window.destroy(),
      windowReady() {
        page = { emit, gone, ready: true };
        openWaiting();
        onReady?.(contents);
      },
    });
    page = { emit, gone, ready: false };
    void window.loadURL(`${SCHEME}://${APP_HOST}/`);
  }

  // The page held the close back for unsaved work. Left alone, this event keeps the window open without a word.
  contents.on('will-prevent-unload', () => page?.emit('closeRequested'));
  // The new page finds the unsaved work in the drafts. One that never got going would only crash again.
  contents.on('render-process-gone', () => (page?.ready ? load() : app.exit(1)));
  window.on('closed', () => page?.gone.abort());
  load();

  return {
    open(path) {
      waiting.push(path);
      openWaiting();
    },
    raise() {
      if (window.isMinimized()) window.restore();
      window.focus();
    },
  };
}
