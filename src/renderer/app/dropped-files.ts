import { extname } from 'pathe';
import type { OutputFile } from '../../core/files';
import { checkLimit, limits } from '../../core/limits';
import { callHost } from '../host/client';
import { writeHostFiles } from '../host/files';
import { shellBridge } from '../host/transport';
import { workingFolder } from '../state/new-files';
import { notify, runJob } from '../state/notices';
import { unusedPath } from '../state/workspace-files';
import { shortPath } from '../state/workspace';
import { PATH_DRAG_TYPE } from '../ui/drag-data';

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // The reader gives a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return children.filter(({ name }) => !name.startsWith('.'));
    children.push(...some);
  }
}

async function contentsOf(item: File | FileSystemEntry, path: string): Promise<OutputFile[]> {
  if (item instanceof File) {
    checkLimit(item.name, 'bytes', item.size, limits.imageFileBytes);
    return [{ path, content: new Uint8Array(await item.arrayBuffer()) }];
  }
  if (item.isFile)
    return contentsOf(
      await new Promise<File>((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject)),
      path,
    );
  const children = await childrenOf(item as FileSystemDirectoryEntry);
  return (await Promise.all(children.map((child) => contentsOf(child, `${path}/${child.name}`)))).flat();
}

/** A browser gives content but no path, so the files are copied into the opened folder, never over another. */
async function copyIn(items: (File | FileSystemEntry)[]): Promise<string[]> {
  const folder = await workingFolder();
  const paths: string[] = [];
  for (const item of items) {
    const extension = extname(item.name);
    const path = await unusedPath(`${folder}/${item.name.slice(0, item.name.length - extension.length)}`, extension);
    await writeHostFiles(await contentsOf(item, path));
    paths.push(path);
  }
  notify(`Copied ${paths.map(shortPath).join(', ')} into the opened folder.`);
  return paths;
}

/** The paths of what was dropped, from the file tree or the desktop. Call it while the drop event lasts. */
export async function droppedPaths(transfer: DataTransfer): Promise<string[]> {
  const fromTree = transfer.getData(PATH_DRAG_TYPE);
  if (fromTree) return [fromTree];
  const onDisk = [...transfer.files].map((file) => shellBridge?.pathOf(file) ?? '');
  if (onDisk.every(Boolean)) return Promise.all(onDisk.map(async (path) => (await callHost('open', path)).path));
  const items = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  return (await runJob('Copying dropped files', () => copyIn(items))) ?? [];
}
