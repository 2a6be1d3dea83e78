import { statSync } from 'node:fs';
import { resolve } from 'pathe';
import { fileError } from '../../host/file-errors';
import { createHost } from '../../host/host';
import { startServer } from '../../server/server';
import { runDesktopApp } from '../desktop-app';
import { accessTo } from '../inputs';
import { warn } from '../report';

function existingPaths(path: string | undefined): string[] {
  if (path === undefined) return [];
  try {
    statSync(path);
  } catch (error) {
    throw fileError(path, error);
  }
  return [resolve(path)];
}

export async function serve(path: string | undefined, options: { port?: number; open: boolean }): Promise<void> {
  const paths = existingPaths(path);
  const { url } = await startServer(createHost(accessTo(paths), paths), options.port);
  console.log(url);
  console.error('Fragsheet is running. Press Ctrl+C to stop it.');
  if (options.open)
    await (await import('open')).default(url).catch(() => warn('no browser would start; open the address yourself'));
}

export async function openStudio(path: string | undefined): Promise<void> {
  const failure = await runDesktopApp(existingPaths(path));
  if (failure === undefined) return;
  console.error(`${failure} Opening the studio in your browser instead.`);
  await serve(path, { open: true });
}
