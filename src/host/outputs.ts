import { writeFile } from 'atomically';
import type { OutputFile } from '../core/files';
import { fileError } from './file-errors';
import { encodeImage } from './images';

/** Writes files that belong together, creating missing folders. */
export async function writeOutputs(files: readonly OutputFile[]): Promise<void> {
  for (const { path, content } of files) {
    const bytes =
      typeof content === 'string' || content instanceof Uint8Array ? content : await encodeImage(path, content);
    await writeFile(path, bytes).catch((error: unknown) => {
      throw fileError(path, error);
    });
  }
}
