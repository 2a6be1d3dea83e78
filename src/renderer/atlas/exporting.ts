import { basename } from 'pathe';
import { InputError } from '../../core/errors';
import { withoutExtension } from '../../core/file-kinds';
import { exportAtlas, type Exported } from '../../core/formats/export';
import { formats, type FormatName } from '../../core/formats/formats';
import { serializeAtlas } from '../../core/formats/save';
import { save } from '../documents/saving';
import { hostFiles } from '../host/files';
import { recall, remember } from '../state/launch';
import { notify } from '../state/notices';
import { exportFiles, withPermission } from '../state/workspace-files';
import type { AtlasDocument } from './document';

export interface ExportTarget {
  format: FormatName;
  path: string;
}

const MEMORY_KEY = 'atlas-exports';
const MOST_REMEMBERED = 100;

const remembered = (): [atlas: string, target: ExportTarget][] => recall(MEMORY_KEY, []);

export function lastTarget(document: AtlasDocument): ExportTarget | undefined {
  return remembered().find(([atlas]) => atlas === document.path)?.[1];
}

/** `near` with the format's extension, and with its name too where another format would land on the atlas's own file. */
export function targetFor(document: AtlasDocument, format: FormatName, near: string): ExportTarget {
  const ownStem = withoutExtension(document.path);
  const stem = withoutExtension(near).slice(ownStem.length + 1) in formats ? ownStem : withoutExtension(near);
  const { extension } = formats[format];
  const isTaken = format !== 'json' && stem + extension === document.path;
  return { format, path: isTaken ? `${stem}-${format}${extension}` : stem + extension };
}

const isSave = (document: AtlasDocument, { format, path }: ExportTarget): boolean =>
  format === 'json' && path === document.path;

/** Works out every file, and writes none. */
export async function planExport(document: AtlasDocument, target: ExportTarget): Promise<Exported> {
  const { format, path } = target;
  if (isSave(document, target)) return serializeAtlas(document.atlas, path);
  const exported = await withPermission(() => exportAtlas(document.atlas, path, format, hostFiles));
  const own = exported.files.find((file) => file.path === document.path || document.ownFiles.includes(file.path));
  if (own) throw new InputError(own.path, 'is where Save keeps this atlas; export under another name');
  return exported;
}

export async function runExport(
  document: AtlasDocument,
  target: ExportTarget,
  { files, notices }: Exported,
): Promise<void> {
  if (!(await (isSave(document, target) ? save(document) : exportFiles(files)))) return;
  const others = remembered().filter(([atlas]) => atlas !== document.path);
  void remember(MEMORY_KEY, [[document.path, target], ...others].slice(0, MOST_REMEMBERED));
  const done = `Exported ${files.map(({ path }) => basename(path)).join(', ')}.`;
  notify([done, ...notices.map((notice) => `Note: ${notice}.`)].join(' '));
}
