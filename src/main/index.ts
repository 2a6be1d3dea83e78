import { app, dialog, protocol } from 'electron';
import { resolve } from 'pathe';
import { messageOf } from '../core/errors';
import { Access } from '../host/access';
import { createHost } from '../host/host';
import { SMOKE_TEST_FLAG, startSmokeTest } from './smoke-test';
import { openWindow, SCHEME, type StudioWindow } from './window';

let studio: StudioWindow | undefined;

/** Unpackaged, the first argument that is not a switch is the app's own folder. */
function pathsIn(argv: string[], workingFolder: string): string[] {
  const named = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return named.slice(app.isPackaged ? 0 : 1).map((path) => resolve(workingFolder, path));
}

function configureChromium(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
  // Without both, Chromium refuses WebGL after a runaway shader has reset the GPU two or three times.
  app.disableDomainBlockingFor3DAPIs();
  app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
}

function start(): void {
  const paths = pathsIn(process.argv, process.cwd());
  const open = (path: string): void => {
    if (studio) studio.open(path);
    else paths.push(path);
  };
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(resolve(path));
  });
  app.on('second-instance', (_event, argv, workingFolder) => {
    pathsIn(argv, workingFolder).forEach(open);
    studio?.raise();
  });
  app.on('window-all-closed', () => app.quit());

  const smokeTest = process.argv.includes(SMOKE_TEST_FLAG) ? startSmokeTest() : undefined;
  // Not a top-level await, which would keep the app from ever becoming ready.
  app
    .whenReady()
    .then(() => {
      const host = createHost(new Access(), paths);
      protocol.handle(SCHEME, (request) => host.fetch(request));
      studio = openWindow(host, smokeTest);
    })
    .catch((error: unknown) => {
      dialog.showErrorBox('Fragsheet could not start', messageOf(error));
      app.exit(1);
    });
}

configureChromium();
if (process.argv.includes(SMOKE_TEST_FLAG) || app.requestSingleInstanceLock()) start();
else app.quit();
