import type { Animation, FileExtras, Page, Region, Trim } from '../atlas/model';
import { InputError } from '../errors';
import type { Size } from '../geometry';
import { checkLimit, limits } from '../limits';
import type { SourceFile } from './format';
import { quoted } from './names';
import type { Value } from './value';

/** A page as its data file describes it, before its image has been found. */
export interface PageDraft extends Omit<Page, 'image' | 'width' | 'height'> {
  /** The data file that names it. */
  namedIn: string;
  image?: string;
  size?: Size;
}

export interface LinkedFiles {
  exists(path: string): Promise<boolean>;
  open(path: string): Promise<SourceFile>;
  imageSize(page: PageDraft): Promise<Size>;
}

export type RegionFields = Omit<Region, 'id' | 'page' | 'rotation'> & Partial<Pick<Region, 'page' | 'rotation'>>;

const whole = (number: number): number => Math.round(number) + 0;

function wholeTrim(trim: Trim, { width, height }: Size): Trim | undefined {
  const [left, top] = [whole(trim.left), whole(trim.top)];
  // Writers give a source size of 0 when they do not know it.
  const sourceWidth = trim.sourceWidth > 0 ? whole(trim.sourceWidth) : Math.max(0, left) + width;
  const sourceHeight = trim.sourceHeight > 0 ? whole(trim.sourceHeight) : Math.max(0, top) + height;
  const trimsNothing = left === 0 && top === 0 && sourceWidth === width && sourceHeight === height;
  return trimsNothing ? undefined : { left, top, sourceWidth, sourceHeight };
}

/** What a reader fills in. The checks that all formats share happen here. */
export class Draft {
  readonly pages: PageDraft[] = [];
  /** A region's id is its index. */
  readonly regions: Region[] = [];
  readonly animations: Animation[] = [];
  readonly notices: string[] = [];
  readonly files: LinkedFiles;
  scale?: number;
  unknown?: FileExtras;

  constructor(files: LinkedFiles) {
    this.files = files;
  }

  /** Adds a region, upright and on the latest page unless told otherwise, and returns its id. */
  addRegion(where: Pick<Value, 'file' | 'line'>, fields: RegionFields): number {
    const id = this.regions.length;
    checkLimit(where.file, 'regions', id + 1, limits.regions);
    const rect = { x: whole(fields.x), y: whole(fields.y), width: whole(fields.width), height: whole(fields.height) };
    const trim = fields.trim && wholeTrim(fields.trim, rect);
    const fail = (problem: string): never => {
      throw new InputError(where.file, `frame ${quoted(fields.name)} ${problem}`, where.line);
    };
    if (rect.width < 0 || rect.height < 0) fail('has a negative size');
    const side = Math.max(rect.width, rect.height, trim?.sourceWidth ?? 0, trim?.sourceHeight ?? 0);
    if (side > limits.imageSide) fail(`is ${side} pixels a side, over the limit of ${limits.imageSide}`);
    const { name, page = this.pages.length - 1, rotation = 0, pivot, borders, padding, mesh, unknown } = fields;
    const region: Region = { id, name, page, ...rect, rotation };
    if (trim) region.trim = trim;
    if (pivot) region.pivot = pivot;
    if (borders) region.borders = borders;
    if (padding) region.padding = padding;
    if (mesh) region.mesh = mesh;
    if (unknown) region.unknown = unknown;
    this.regions.push(region);
    return id;
  }
}
