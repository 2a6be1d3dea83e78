import { resolve } from 'pathe';
import type { FileSource } from '../../core/files';
import { loadAtlas, type LoadedAtlas } from '../../core/formats/load';
import { diskSource } from '../../host/disk-source';
import type { AtlasOptions } from '../commands/atlas';
import { accessTo } from '../inputs';
import { warn } from '../report';

export async function openAtlas(path: string, options: AtlasOptions): Promise<LoadedAtlas & { files: FileSource }> {
  const image = options.image && resolve(options.image);
  const files = diskSource(accessTo(image ? [path, image] : [path], options.allow));
  const loaded = await loadAtlas(resolve(path), files, { image });
  loaded.notices.forEach(warn);
  return { ...loaded, files };
}
