import { basename, dirname } from 'pathe';
import type { ReactNode } from 'react';
import { extensionsByKind, type FileKind } from '../../../core/file-kinds';
import { openPath } from '../../documents/opening';
import { attempt } from '../../state/notices';
import { shortPath } from '../../state/workspace';
import { Button } from '../../ui/controls';
import { FileIcon } from '../../ui/file-icon';
import { pickPath } from '../../ui/pick-path';

/** Asks for a file, starting in the folder of `near`, and uses it unless the user cancels. */
export function chooseFile(title: string, kind: FileKind, near: string, use: (path: string) => unknown): void {
  attempt(async () => {
    const path = await pickPath({ mode: 'file', title, start: dirname(near), extensions: [...extensionsByKind[kind]] });
    if (path) await use(path);
  });
}

/** A file's name, which opens it. */
export function FileLink({ path }: { path: string }): ReactNode {
  return (
    <Button
      look="plain"
      className="file-link"
      title={`Open ${shortPath(path)}`}
      onClick={() => attempt(() => openPath(path))}
    >
      <FileIcon path={path} />
      <span className="clip">{basename(path)}</span>
    </Button>
  );
}
