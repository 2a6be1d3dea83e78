import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { appPath } from '../host/app-paths';

/** An app that fails later than this had opened, so the browser is no remedy. */
const START_UP_MS = 15_000;

/** Not `import 'electron'`, which starts a download when the binary is missing. */
function electronBinary(): string | undefined {
  const pointer = appPath('node_modules/electron/path.txt');
  const binary = existsSync(pointer) && appPath(`node_modules/electron/dist/${readFileSync(pointer, 'utf8')}`);
  return binary && existsSync(binary) ? binary : undefined;
}

/** Runs the desktop app until it is closed. Gives the reason if it cannot be run here. */
export async function runDesktopApp(paths: string[]): Promise<string | undefined> {
  const binary = electronBinary();
  if (!binary) return 'Electron is not installed with this copy of Fragsheet.';
  const started = Date.now();
  // An editor's terminal may set this, and Electron would then run as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, [appPath('.'), ...paths], { env, stdio: ['ignore', 'inherit', 'pipe'] });
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => (complaints = (complaints + chunk.toString()).slice(-2000)));
  const [code] = await once(child, 'close').catch((error: Error) => [(complaints = error.message)]);
  if (code === 0 || Date.now() - started > START_UP_MS) return undefined;
  if (/sandbox/i.test(complaints)) {
    return "This system does not let Electron's sandbox start, and Fragsheet does not run without it (see docs/install.md).";
  }
  return `The desktop app would not start: ${complaints.trim().split('\n').at(-1)}`;
}
