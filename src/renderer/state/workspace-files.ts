import { basename, dirname } from 'pathe';
import { OutsideFolderError } from '../../core/errors';
import type { FileSource, OutputFile } from '../../core/files';
import { callHost } from '../host/client';
import { hostFiles, writeHostFiles } from '../host/files';
import { ask } from '../ui/dialogs';
import { watchAgain, watchPath } from './file-changes';
import { openDocuments, shortPath } from './workspace';

const answers = new Map<string, Promise<boolean>>();

async function askToAllow(path: string): Promise<boolean> {
  const answer = await ask({
    title: 'Use a file outside this folder?',
    message: `Something that you opened refers to ${path}, which lies outside the opened folder.`,
    choices: ['Deny', 'Allow this file', `Allow all of ${basename(dirname(path)) || '/'}`],
  });
  if (!answer || answer === 'Deny') return false;
  await callHost('allow', answer === 'Allow this file' ? path : dirname(path));
  await watchAgain(path);
  return true;
}

/** Runs work that uses files. Where it reaches outside the opened folder, asks the user once and tries again. */
export async function withPermission<Result>(work: () => Promise<Result>): Promise<Result> {
  const allowed = new Set<string>();
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof OutsideFolderError) || allowed.has(error.file)) throw error;
      if (!answers.has(error.file)) answers.set(error.file, askToAllow(error.file));
      if (!(await answers.get(error.file))) throw error;
      allowed.add(error.file);
    }
  }
}

function watching<Result>(read: (path: string) => Promise<Result>): (path: string) => Promise<Result> {
  return (path) => {
    // The host takes calls in order, so the watch starts before the read and no change falls between.
    void watchPath(path);
    return withPermission(() => read(path));
  };
}

function unsavedText(path: string): string | undefined {
  for (const document of openDocuments()) {
    const text = document.textAheadOfDisk(path);
    if (text !== undefined) return text;
  }
  return undefined;
}

/** Files as the user sees them: a tab's text wins over the disk. Whatever is read is watched from then on. */
export const workspaceFiles: FileSource = {
  readText: async (path) => unsavedText(path) ?? watching(hostFiles.readText)(path),
  exists: async (path) => unsavedText(path) !== undefined || watching(hostFiles.exists)(path),
  readImage: watching(hostFiles.readImage),
  imageSize: watching(hostFiles.imageSize),
  realPath: hostFiles.realPath,
  list: watching(hostFiles.list),
};

const replaceable = new Set<string>();

/** Asks before any of these paths is first replaced. False if the user declined. */
export async function mayReplace(paths: readonly string[], alreadyAgreed: readonly string[]): Promise<boolean> {
  const unasked = paths.filter((path) => !replaceable.has(path) && !alreadyAgreed.includes(path));
  const exists = await Promise.all(unasked.map((path) => hostFiles.exists(path)));
  const taken = unasked.filter((_path, index) => exists[index]).map(shortPath);
  if (taken.length > 0) {
    const title = taken.length === 1 ? `Replace ${taken[0]}?` : `Replace ${taken.length} files?`;
    const message = `${taken.slice(0, 12).join(', ')}${taken.length > 12 ? ' and more' : ''} will be overwritten.`;
    if ((await ask({ title, message, choices: ['Replace', 'Cancel'] })) !== 'Replace') return false;
  }
  for (const path of paths) replaceable.add(path);
  return true;
}

/** Writes files together, asking before it first replaces one. False if the user declined. */
export async function exportFiles(
  files: readonly OutputFile[],
  alreadyAgreed: readonly string[] = [],
): Promise<boolean> {
  const agreed = await mayReplace(
    files.map(({ path }) => path),
    alreadyAgreed,
  );
  if (agreed) await withPermission(() => writeHostFiles(files));
  return agreed;
}

/** `stem` + `extension`, numbered if a file or a tab already has that path. */
export async function unusedPath(stem: string, extension: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = `${stem}${number > 1 ? `-${number}` : ''}${extension}`;
    if (!openDocuments().some((document) => document.path === path) && !(await hostFiles.exists(path))) return path;
  }
}
