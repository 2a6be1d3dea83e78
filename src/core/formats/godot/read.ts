import { basename, dirname, join, resolve } from 'pathe';
import { DEFAULT_FRAME_DURATION, type AnimationFrame } from '../../atlas/model';
import type { Rect } from '../../geometry';
import type { Draft, RegionFields } from '../draft';
import { folderHolding } from '../folders';
import type { SourceFile } from '../format';
import { quoted, referenceTo, stemOf } from '../names';
import type { Value } from '../value';
import { Resources, type Section } from './resource';

export const PROJECT_FILE = 'project.godot';
const DEFAULT_SPEED = 5;

/** Speeds and durations are reciprocals, and whole numbers should come back whole. */
export function snapped(number: number): number {
  return Math.abs(number - Math.round(number)) < 1e-6 ? Math.round(number) : number;
}

function readRect(value: Value | undefined): Rect {
  const numbers = value && (value.get('Rect2i') ?? value.need('Rect2')).items().map((item) => item.number());
  if (numbers && numbers.length !== 4) value.fail('should hold 4 numbers');
  const [x, y, width, height] = numbers ?? [0, 0, 0, 0];
  return { x, y, width, height };
}

class GodotReader {
  readonly #draft: Draft;
  readonly #main: Resources;
  readonly #pages = new Map<string, number>();
  readonly #regions = new Map<Section, number | undefined>();

  constructor(file: SourceFile, draft: Draft) {
    this.#draft = draft;
    this.#main = new Resources(file);
  }

  /** Away from its project, `res://` is the nearest folder above that has the file. */
  async #pathOf({ header }: Section): Promise<string> {
    const written = header.need('path').text();
    if (!written.startsWith('res://')) return resolve(dirname(header.file), written);
    const inProject = written.slice('res://'.length);
    const { files } = this.#draft;
    const project = await folderHolding(PROJECT_FILE, header.file, files);
    if (project !== undefined && (await files.exists(join(project, inProject)))) return join(project, inProject);
    const root = await folderHolding(inProject, header.file, files);
    return root === undefined ? join(project ?? dirname(header.file), inProject) : join(root, inProject);
  }

  async #pageOf(external: Section): Promise<number> {
    const written = external.header.need('path').text();
    const key = written.startsWith('res://') ? written : resolve(dirname(external.header.file), written);
    if (!this.#pages.has(key)) {
      const image = referenceTo(await this.#pathOf(external), this.#main.path);
      this.#pages.set(key, this.#draft.pages.push({ namedIn: this.#main.path, image }) - 1);
    }
    return this.#pages.get(key) as number;
  }

  /** As in Godot, a side of 0 means the whole image. */
  async #place(image: Section, rect: Rect): Promise<Omit<RegionFields, 'name'>> {
    const page = await this.#pageOf(image);
    const whole = rect.width && rect.height ? rect : await this.#draft.files.imageSize(this.#draft.pages[page]);
    return { ...rect, page, width: rect.width || whole.width, height: rect.height || whole.height };
  }

  async #atlasTexture({ properties }: Section, resources: Resources, name: string): Promise<number | undefined> {
    const atlas = properties.get('atlas');
    const image = atlas && resources.follow(atlas);
    if (image?.kind !== 'ext_resource') return undefined;
    const place = await this.#place(image, readRect(properties.get('region')));
    const { x: left, y: top, width, height } = readRect(properties.get('margin'));
    return this.#draft.addRegion(properties, {
      ...place,
      name: properties.get('resource_name')?.text() ?? name,
      trim: { left, top, sourceWidth: place.width + width, sourceHeight: place.height + height },
    });
  }

  /** A whole image, or an AtlasTexture in a file of its own, as TexturePacker's importer makes them. */
  async #external(section: Section): Promise<number | undefined> {
    const path = await this.#pathOf(section);
    if (!path.endsWith('.tres'))
      return this.#draft.addRegion(section.header, {
        ...(await this.#place(section, readRect(undefined))),
        name: basename(path),
      });
    const resources = new Resources(await this.#draft.files.open(path));
    const texture = resources.ofType('AtlasTexture').find(({ kind }) => kind === 'resource');
    return texture && this.#atlasTexture(texture, resources, stemOf(path));
  }

  /** The region that a texture is, if it is a piece of an image file. `name` serves if it has none. */
  async #regionOf(section: Section, name: string): Promise<number | undefined> {
    if (!this.#regions.has(section)) {
      const external = section.kind === 'ext_resource';
      this.#regions.set(
        section,
        await (external ? this.#external(section) : this.#atlasTexture(section, this.#main, name)),
      );
    }
    return this.#regions.get(section);
  }

  async #animation(animation: Value): Promise<void> {
    const name = animation.need('name').text();
    const speed = animation.get('speed')?.number() || DEFAULT_SPEED;
    const frames: AnimationFrame[] = [];
    const items = animation.get('frames')?.items() ?? [];
    for (const [index, item] of items.entries()) {
      // Godot 3 lists the textures themselves.
      const texture = item.get('duration') || item.get('texture') || item.data === null ? item.get('texture') : item;
      const region = texture && (await this.#regionOf(this.#main.follow(texture), `${name}_${index}`));
      const duration = snapped((1000 * (item.get('duration')?.number() ?? 1)) / Math.abs(speed));
      if (region !== undefined) frames.push(duration === DEFAULT_FRAME_DURATION ? { region } : { region, duration });
    }
    if (frames.length < items.length)
      this.#draft.notices.push(`${this.#main.path}: frames of ${quoted(name)} with no image are left out`);
    // Export gives a frame that is in no animation one of its own, for Godot to keep it.
    if (frames.length === 0 || (frames.length === 1 && this.#draft.regions[frames[0].region].name === name)) return;
    const once = animation.get('loop')?.flag() === false;
    this.#draft.animations.push({ name, frames, direction: 'forward', ...(once && { once }) });
  }

  /** A Sprite2D shows one cell of a grid over its texture, or over its `region_rect`. */
  async #gridOf({ header, properties }: Section): Promise<void> {
    const texture = properties.get('texture');
    const image = texture && this.#main.follow(texture);
    if (image?.kind !== 'ext_resource') return;
    const area = await this.#place(
      image,
      readRect(properties.get('region_enabled')?.flag() ? properties.get('region_rect') : undefined),
    );
    const [columns, rows] = ['hframes', 'vframes'].map((key) => Math.max(1, properties.get(key)?.number() ?? 1));
    const [width, height] = [Math.floor(area.width / columns), Math.floor(area.height / rows)];
    for (let cell = 0; cell < columns * rows; cell++) {
      const [x, y] = [area.x + (cell % columns) * width, area.y + Math.floor(cell / columns) * height];
      const name = `${header.need('name').text()}${columns * rows > 1 ? `_${cell}` : ''}`;
      this.#draft.addRegion(properties, { name, page: area.page, x, y, width, height });
    }
  }

  async read(): Promise<void> {
    const main = this.#main;
    for (const { properties } of main.ofType('SpriteFrames'))
      for (const animation of properties.get('animations')?.items() ?? []) await this.#animation(animation);
    for (const section of main.ofType('AtlasTexture'))
      await this.#regionOf(section, section.header.get('id')?.text() ?? stemOf(main.path));
    if (this.#draft.regions.length > 0) return;
    for (const section of main.sections)
      if (/^Sprite([23]D)?$/.test(main.typeOf(section) ?? '')) await this.#gridOf(section);
  }
}

export function readGodot(file: SourceFile, draft: Draft): Promise<void> {
  return new GodotReader(file, draft).read();
}
