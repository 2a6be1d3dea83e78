import { Clapperboard, File, FileCode, Folder, Image, LayoutGrid, Sparkles, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileKind, type FileKind } from '../../core/file-kinds';

const icons: Record<FileKind | 'folder' | 'other', LucideIcon> = {
  project: Clapperboard,
  shader: Sparkles,
  code: FileCode,
  image: Image,
  data: LayoutGrid,
  folder: Folder,
  other: File,
};

export function FileIcon({ path, isFolder }: { path: string; isFolder?: boolean }): ReactNode {
  const kind = isFolder ? 'folder' : (fileKind(path) ?? 'other');
  const Icon = icons[kind];
  return <Icon size={14} className={`file-icon ${kind}`} aria-hidden />;
}
