import type { Stats } from 'node:fs';
import { dirname } from 'pathe';
import type { Animation } from '../../core/atlas/model';
import type { FileSource } from '../../core/files';
import { limits } from '../../core/limits';
import { renumbered } from '../../core/pack/pack';
import type { PackJob } from '../../core/pack/settings';
import { cutSprite, type CutSettings, type CutSprite, type Sprite } from '../../core/pack/sprite';
import type { PackProgress } from '../../core/pack/summary';
import type { Access } from '../access';
import { decodeImage } from '../images';
import { mapInParallel } from '../parallel';
import { readBytes } from '../read';
import { recoverFolder } from '../staging/journal';
import { pageMarkOf } from './page-mark';
import { findSources, statOf, type ImageSource } from './sources';

export interface PackControl {
  signal?: AbortSignal;
  progress?(progress: PackProgress): void;
  /** Hears of each file and folder whose change would change the result. */
  depend?(path: string): void;
}

export interface ReadSprites {
  /** For each sprite, one cut a scale. */
  cuts: CutSprite[][];
  animations: Animation[];
  /** The scale that the input atlas already had. */
  scale: number;
  notices: string[];
  /** Each file that went in, by `identityOf`. */
  inputs: Map<string, string>;
  /** Packed pages that were found among the sprites, and left out. */
  passedOver: string[];
}

type Cutter = (sprite: Sprite) => CutSprite[];

/** Enough to keep the codec threads busy while this one trims. */
const DECODES_UNDER_WAY = 64;

/** The same for every path to one file, whatever its links or letter case. */
export function identityOf({ dev, ino, size }: Stats): string {
  return `${dev}:${ino}:${size}`;
}

/** Reads a job's sprites. With `remembers`, it decodes again only the files that have changed. */
export class SpriteReader {
  readonly #access: Access;
  readonly #cache: Map<string, { stamp: string; cuts: CutSprite[] | undefined }> | undefined;

  constructor(access: Access, remembers: boolean) {
    this.#access = access;
    this.#cache = remembers ? new Map() : undefined;
  }

  async read(job: PackJob, scales: readonly number[], control: PackControl): Promise<ReadSprites> {
    const { trim, alphaThreshold, premultiply, scaleFilter } = job;
    const settings: CutSettings = { trim, alphaThreshold, premultiply, scaleFilter };
    const cut: Cutter = (sprite) => scales.map((scale) => cutSprite(sprite, settings, scale));
    const recipe = JSON.stringify([settings, scales]);
    recoverFolder(dirname(job.output));
    const { images, atlases } = findSources(job, this.#access, (path) => control.depend?.(path));
    const read: ReadSprites = { cuts: [], animations: [], scale: 1, notices: [], inputs: new Map(), passedOver: [] };
    let done = 0;
    const found = await mapInParallel(images, DECODES_UNDER_WAY, async (source) => {
      control.signal?.throwIfAborted();
      const stats = statOf(source.file);
      const cuts = await this.#cutsOf(source, stats, recipe, (sprite) =>
        cut({ ...sprite, spent: scales.length === 1 }),
      );
      if (cuts) read.inputs.set(identityOf(stats), source.file);
      else read.passedOver.push(source.file);
      control.progress?.({ stage: 'Reading sprites', done: ++done, total: images.length });
      return cuts;
    });
    read.cuts = found.filter((cuts) => cuts !== undefined);
    this.#forgetAllBut(images);
    for (const path of atlases) await this.#addAtlas(path, cut, read, control);
    return read;
  }

  /** Nothing for a packed page. */
  async #cutsOf(
    { file, name, mayBePage }: ImageSource,
    stats: Stats,
    recipe: string,
    cut: Cutter,
  ): Promise<CutSprite[] | undefined> {
    const key = `${name}\0${file}`;
    const stamp = this.#cache
      ? `${recipe} ${mayBePage} ${stats.ino} ${stats.size} ${stats.ctimeMs} ${stats.mtimeMs}`
      : '';
    const known = this.#cache?.get(key);
    if (known?.stamp === stamp) return known.cuts;
    const bytes = readBytes(file, limits.imageFileBytes, stats);
    const isPassedOver = !mayBePage && pageMarkOf(bytes) !== undefined;
    const cuts = isPassedOver ? undefined : cut({ name, file, image: await decodeImage(file, bytes) });
    this.#cache?.set(key, { stamp, cuts });
    return cuts;
  }

  #forgetAllBut(images: readonly ImageSource[]): void {
    if (!this.#cache || this.#cache.size === images.length) return;
    const wanted = new Set(images.map(({ file, name }) => `${name}\0${file}`));
    for (const key of this.#cache.keys()) if (!wanted.has(key)) this.#cache.delete(key);
  }

  async #addAtlas(path: string, cut: Cutter, read: ReadSprites, control: PackControl): Promise<void> {
    // A pack of loose sprites does not wait for the atlas readers to load.
    const [{ takeAtlasApart }, { diskSource }] = await Promise.all([
      import('../../core/pack/repack'),
      import('../disk-source'),
    ]);
    const disk = diskSource(this.#access);
    const noted = (file: string): string => {
      control.signal?.throwIfAborted();
      control.depend?.(this.#access.check(file));
      read.inputs.set(identityOf(statOf(file)), file);
      return file;
    };
    const files: FileSource = {
      ...disk,
      readText: (file) => disk.readText(noted(file)),
      readImage: (file) => disk.readImage(noted(file)),
    };
    const { sprites, animations, scale, notices } = await takeAtlasApart(path, files, cut);
    const first = read.cuts.length;
    read.cuts = read.cuts.concat(sprites);
    read.animations = read.animations.concat(
      animations.map((animation) => renumbered(animation, (index) => first + index)),
    );
    read.notices.push(...notices);
    if (first === 0) read.scale = scale;
  }
}
