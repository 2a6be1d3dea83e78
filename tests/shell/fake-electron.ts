import type * as Electron from 'electron';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { Browser, Page } from 'playwright-core';
import { vi } from 'vitest';

/** Chromium has no `app://`, so the page lives here. Every request is answered by the app's protocol handler. */
const STAND_IN = 'http://localhost';

/** What the sandbox gives a preload: `require('electron')` and nothing else. */
const PRELOAD_WORLD = `
  const listeners = [];
  globalThis.fromMain = (channel, message) => listeners.forEach(([name, listener]) => name === channel && listener({}, message));
  const require = (name) => {
    if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name);
    return {
      contextBridge: { exposeInMainWorld: (key, api) => (globalThis[key] = api) },
      ipcRenderer: { send: (channel, message) => void toMain(channel, message), on: (...entry) => listeners.push(entry) },
      webUtils: { getPathForFile: (file) => file.pathOnDisk ?? '' },
    };
  };`;

/** Enough of Electron for the built main and preload to run, with a real Chromium page as the window. */
export function fakeElectron(browser: Browser) {
  const windows: BrowserWindow[] = [];
  const state = { ready: false, menu: null as Electron.MenuItemConstructorOptions[] | null };
  let handler: Parameters<Electron.Protocol['handle']>[1];
  const beforeReady = () => {
    if (state.ready) throw new Error('This must be called before the app is ready');
  };

  class BrowserWindow extends EventEmitter {
    page?: Page;
    destroyed = false;
    readonly options: Electron.BrowserWindowConstructorOptions;
    readonly webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      setWindowOpenHandler: vi.fn<Electron.WebContents['setWindowOpenHandler']>(),
      executeJavaScript: (code: string) => this.page!.evaluate(code),
      send: vi.fn((...sent: unknown[]) => {
        this.page
          ?.evaluate((details) => (globalThis as never as Record<string, Function>).fromMain(...details), sent)
          .catch(() => {});
      }),
    });

    constructor(options: Electron.BrowserWindowConstructorOptions) {
      super();
      this.options = options;
      windows.push(this);
    }

    async loadURL(url: string) {
      await this.page?.context().close();
      const context = await browser.newContext();
      await context.route('**/*', async (route) => {
        const request = route.request();
        const body = request.postDataBuffer() ?? undefined;
        const address = request.url().replace(`${STAND_IN}/`, url);
        const response = await handler(
          new Request(address, { method: request.method(), headers: request.headers(), body }),
        );
        const headers = Object.fromEntries(response.headers);
        await route
          .fulfill({ status: response.status, headers, body: Buffer.from(await response.arrayBuffer()) })
          .catch(() => {});
      });
      await context.exposeFunction('toMain', (channel: string, message: unknown) => {
        this.webContents.ipc.emit(channel, { senderFrame: { url } }, message);
      });
      await context.addInitScript(
        `{${PRELOAD_WORLD}\n${readFileSync(this.options.webPreferences!.preload!, 'utf8')}\n}`,
      );
      this.page = await context.newPage();
      await this.page.goto(`${STAND_IN}/`);
    }

    /** As Electron does it: the page may object, and then only `will-prevent-unload` is heard. */
    async close() {
      this.emit('close');
      const agreed = await this.page!.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
      let forced = false;
      if (!agreed) this.webContents.emit('will-prevent-unload', { preventDefault: () => (forced = true) });
      if (agreed || forced) this.destroy();
    }

    destroy() {
      this.destroyed = true;
      this.emit('closed');
    }

    getNormalBounds = () => ({ x: 30, y: 40, width: 1300, height: 800 });
    isMaximized = () => false;
    isMinimized = () => false;
    focus = vi.fn();
  }

  const app = {
    isPackaged: true,
    whenReady: () => new Promise<void>((resolve) => setTimeout(resolve)).then(() => void (state.ready = true)),
    requestSingleInstanceLock: () => true,
    disableDomainBlockingFor3DAPIs: vi.fn(beforeReady),
    addRecentDocument: vi.fn(),
    getPath: () => process.env.FRAGSHEET_SCRATCH ?? tmpdir(),
    exit: vi.fn(),
    quit: vi.fn(),
  } satisfies Partial<Electron.App>;

  const module = {
    BrowserWindow,
    app: Object.assign(new EventEmitter(), app, { commandLine: { appendSwitch: vi.fn(beforeReady) } }),
    protocol: {
      registerSchemesAsPrivileged: vi.fn(beforeReady),
      handle: (_scheme, given) => void (handler = given),
    } satisfies Partial<Electron.Protocol>,
    dialog: {
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
      showErrorBox: vi.fn(),
    } satisfies Partial<Electron.Dialog>,
    Menu: {
      buildFromTemplate: (template: unknown) => template,
      setApplicationMenu: (menu: typeof state.menu) => void (state.menu = menu),
    },
    nativeTheme: { shouldUseDarkColors: true } satisfies Partial<Electron.NativeTheme>,
    screen: { getAllDisplays: () => [{ workArea: { x: 0, y: 0, width: 1920, height: 1080 } }] },
  };
  return { module, windows, state };
}
