import { existsSync } from 'node:fs';
import type { FileSource } from '../core/files';
import { realPath, type Access } from './access';
import { readImage, readImageSize } from './images';
import { listFolder } from './read';
import { recoverFolder } from './staging/journal';
import { readText } from './text';

export function diskSource(access: Access): FileSource {
  return {
    readText: async (path) => readText(access.check(path)),
    readImage: async (path) => readImage(access.check(path)),
    imageSize: async (path) => readImageSize(access.check(path)),
    // Answered for any path, so that a reference to a file outside fails as "outside" and not as "missing".
    exists: async (path) => existsSync(path),
    realPath: async (path) => realPath(path),
    async list(folder) {
      recoverFolder(access.check(folder));
      return listFolder(folder);
    },
  };
}
