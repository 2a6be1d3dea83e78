import { basename, dirname, extname } from 'pathe';
import type { ReactNode } from 'react';
import { useRecent } from '../state/recent';
import { FileIcon } from '../ui/file-icon';

export function RecentList({ choose, most }: { choose(path: string): void; most?: number }): ReactNode {
  const paths = useRecent().slice(0, most);
  if (paths.length === 0) return <p className="faint">Files and folders that you open will be listed here.</p>;
  return paths.map((path) => (
    <button key={path} type="button" className="list-row" title={path} onClick={() => choose(path)}>
      <FileIcon path={path} isFolder={!extname(path)} />
      <span>{basename(path)}</span>
      <span className="clip faint">{dirname(path)}</span>
    </button>
  ));
}
