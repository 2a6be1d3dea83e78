import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'pathe';
import type { fileMethods } from '../../protocol/files';
import type { Handlers } from '../../protocol/method';
import { folderOpenedBy } from '../access';
import type { Connection } from '../connection';
import { diskSource } from '../disk-source';
import { writeOutputs } from '../outputs';
import { listFolder } from '../read';
import { decodeText, encodeTextLike, readTextBytes } from '../text';
import { createWatcher } from '../watcher';

const stampOf = (bytes: Uint8Array): string => createHash('sha1').update(bytes).digest('hex');

function bytesIfAny(path: string): Buffer | undefined {
  return existsSync(path) ? readTextBytes(path) : undefined;
}

export function fileHandlers({ access, emit, closed }: Connection): Handlers<typeof fileMethods> {
  const { imageSize, exists, list, realPath } = diskSource(access);
  const watch = createWatcher((path) => emit('fileChanged', path), closed);
  return {
    imageSize,
    exists,
    list,
    realPath,
    readText(path) {
      const bytes = readTextBytes(access.check(path));
      const text = decodeText(bytes);
      return { text, stamp: stampOf(bytes), faithful: bytes.equals(encodeTextLike(bytes, text)) };
    },
    async saveText({ path, text, stamp, companions }) {
      const previous = bytesIfAny(access.check(path));
      if (previous && stampOf(previous) !== stamp) return null;
      const content = encodeTextLike(previous ?? new Uint8Array(), text);
      const others = companions.map((file) => ({ ...file, path: access.check(file.path) }));
      await writeOutputs([...others, { path: resolve(path), content }]);
      return stampOf(content);
    },
    stamp(path) {
      const bytes = bytesIfAny(access.check(path));
      return bytes ? stampOf(bytes) : null;
    },
    watch: (paths) => watch(paths.filter((path) => access.allows(path)).map((path) => resolve(path))),
    open(path) {
      const absolute = access.open(path);
      return { path: absolute, folder: folderOpenedBy(absolute) };
    },
    allow: (path) => access.allow(path),
    browse: (folder) => listFolder(resolve(folder)),
  };
}
