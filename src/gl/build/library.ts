import type { Atlas, Page, Region } from '../../core/atlas/model';
import { spriteImage, unpremultiplied } from '../../core/atlas/pixels';
import type { FileSource } from '../../core/files';
import type { TextSource } from '../../core/glsl/includes';
import type { SamplerShape } from '../../core/glsl/program/unit';
import type { RgbaImage } from '../../core/image/image';
import type { StockTexture } from '../../core/shadertoy/stock';

interface Entry {
  value: Promise<unknown>;
  /** The files that it was made from. */
  paths: Set<string>;
  used: boolean;
}

const cutOuts = new WeakMap<RgbaImage, WeakMap<Region, RgbaImage>>();

/** A region as a picture of its own. The same arguments give the same object, and so the same texture. */
export function cutOut(page: RgbaImage, region: Region): RgbaImage {
  const ofPage = cutOuts.get(page) ?? new WeakMap<Region, RgbaImage>();
  const image = ofPage.get(region) ?? spriteImage(page, region);
  cutOuts.set(page, ofPage.set(region, image));
  return image;
}

/** The files behind a show: read once, replaced by unsaved work, and forgotten when they change or fall out of use. */
export class Library implements TextSource {
  readonly texts = new Map<string, string>();
  readonly atlases = new Map<string, Atlas>();
  /** Stands in for the scene of a project that has none. */
  readonly backdrop: string;
  readonly #files: FileSource;
  readonly #entries = new Map<string, Entry>();
  #asked = new Set<string>();
  #askedBefore = new Set<string>();

  constructor(files: FileSource, backdrop: string) {
    this.#files = files;
    this.backdrop = backdrop;
  }

  /** One with the unsaved work as it is now, for a job that outlasts the next edit. */
  snapshot(): Library {
    const copy = new Library(this.#files, this.backdrop);
    for (const [path, text] of this.texts) copy.texts.set(path, text);
    for (const [path, atlas] of this.atlases) copy.atlases.set(path, atlas);
    return copy;
  }

  /** Tells whether the last build, or the one under way, depends on the file. */
  invalidate(path: string): boolean {
    const stale = [...this.#entries].filter(([, { paths }]) => paths.has(path));
    for (const [key] of stale) this.#entries.delete(key);
    return stale.length > 0 || this.#asked.has(path) || this.#askedBefore.has(path);
  }

  /** Forgets what was not asked for since the last call, and returns the files that were. */
  sweep(): string[] {
    const paths = this.#asked;
    this.#asked = new Set();
    for (const [key, entry] of this.#entries) {
      if (entry.used) for (const path of entry.paths) paths.add(path);
      else this.#entries.delete(key);
      entry.used = false;
    }
    this.#askedBefore = paths;
    return [...paths];
  }

  #cached<Value>(what: string, path: string | undefined, load: (paths: Set<string>) => Promise<Value>): Promise<Value> {
    const key = `${what} ${path}`;
    const paths = new Set(path === undefined ? [] : [path]);
    const entry = this.#entries.get(key) ?? { value: load(paths), paths, used: true };
    entry.used = true;
    this.#entries.set(key, entry);
    // A failure may be cured by something that is no change to the file, such as allowing its folder.
    entry.value.catch(() => {
      for (const failed of entry.paths) this.#asked.add(failed);
      if (this.#entries.get(key) === entry) this.#entries.delete(key);
    });
    return entry.value as Promise<Value>;
  }

  async readText(path: string): Promise<string> {
    this.#asked.add(path);
    return this.texts.get(path) ?? this.#cached('text', path, () => this.#files.readText(path));
  }

  async exists(path: string): Promise<boolean> {
    this.#asked.add(path);
    return this.texts.has(path) || this.#cached('exists', path, () => this.#files.exists(path));
  }

  /** Always straight alpha. */
  image({ image: path, premultiplied }: Pick<Page, 'image' | 'premultiplied'>): Promise<RgbaImage> {
    if (!premultiplied) return this.#cached('image', path, () => this.#files.readImage(path));
    return this.#cached('straightened', path, async () => unpremultiplied(await this.#files.readImage(path)));
  }

  async atlas(path: string): Promise<Atlas> {
    this.#asked.add(path);
    return (
      this.atlases.get(path) ??
      this.#cached('atlas', path, async (paths) => {
        const { loadAtlas } = await import('../../core/formats/load');
        const { atlas, sources } = await loadAtlas(path, this.#files);
        for (const source of sources) paths.add(source);
        return atlas;
      })
    );
  }

  stock(name: string, shape: SamplerShape): Promise<StockTexture> {
    return this.#cached(`stock ${shape} ${name}`, undefined, async () => {
      const { stockTexture } = await import('../../core/shadertoy/stock');
      return stockTexture(name, shape);
    });
  }
}
