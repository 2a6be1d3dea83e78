import { dirname, sep } from 'node:path';
import { messageOf, OutsideFolderError } from '../core/errors';

const workingFolder = `${process.cwd().replaceAll(sep, '/')}/`;

/** Shows the paths in a message as the user would type them: relative, where they lie below the working folder. */
export function withShortPaths(message: string): string {
  return workingFolder === '//' ? message : message.replaceAll(workingFolder, '');
}

export function warn(message: string): void {
  console.error(`warning: ${withShortPaths(message)}`);
}

export function describeFailure(error: unknown): string {
  const hint = error instanceof OutsideFolderError ? `; pass --allow ${dirname(error.file)} to use it` : '';
  return `error: ${withShortPaths(messageOf(error))}${hint}`;
}
