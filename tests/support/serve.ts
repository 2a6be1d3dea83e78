import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { bin } from './cli';
import { tempFolder } from './files';

/** Starts `fragsheet serve`. Pass the same `home` again to test a second launch. */
export async function serve(path?: string, home = tempFolder()) {
  const child = spawn(process.execPath, [bin, 'serve', '--no-open', ...(path ? [path] : [])], {
    env: { ...process.env, FRAGSHEET_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const failed = exited.then(() => Promise.reject(new Error('fragsheet serve ended before it printed an address')));
  const [url]: string[] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { url, home, kill, processId: child.pid };
}
