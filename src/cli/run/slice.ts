import { resolve } from 'pathe';
import { addRegions } from '../../core/atlas/edits';
import type { Atlas } from '../../core/atlas/model';
import { InputError } from '../../core/errors';
import { fileKind } from '../../core/file-kinds';
import type { FileSource } from '../../core/files';
import type { Written } from '../../core/formats/format';
import { formatForPath } from '../../core/formats/formats';
import { writeAtlas } from '../../core/formats/write';
import type { Rect } from '../../core/geometry';
import type { RgbaImage } from '../../core/image/image';
import { colourText } from '../../core/slice/colour-text';
import { cellForCount } from '../../core/slice/grid';
import { CONVINCING_SCORE, guessGrid } from '../../core/slice/guess/guess';
import { borderColour, evidentKey, keyToleranceFor, transparentCopyPath, withoutKey } from '../../core/slice/key';
import { maskOf, type Background } from '../../core/slice/mask';
import { reslice } from '../../core/slice/reslice';
import { sliceSheet, type Slicing } from '../../core/slice/slice';
import { realPath } from '../../host/access';
import { diskSource } from '../../host/disk-source';
import { writeOutputs } from '../../host/outputs';
import type { SliceOptions } from '../commands/slice';
import { accessTo } from '../inputs';
import { warn, withShortPaths } from '../report';

interface Sheet {
  path: string;
  image: RgbaImage;
}

/** The background that was asked for. */
function chosenBackground({ path, image }: Sheet, { key, tolerance }: SliceOptions): Background {
  const keyTolerance = tolerance ?? keyToleranceFor(path);
  const colour = key === 'auto' ? borderColour(image, keyTolerance)?.key : key === 'none' ? undefined : key;
  if (colour && key === 'auto') console.error(`background: ${colourText(colour)}`);
  return colour ? { key: colour, tolerance: keyTolerance } : { tolerance: tolerance ?? 0 };
}

/** Unasked, an opaque sheet's plain background is still used to tell its sprites apart. */
function evidentBackground({ path, image }: Sheet, options: SliceOptions): Background | undefined {
  const tolerance = options.tolerance ?? keyToleranceFor(path);
  const key = options.key === undefined ? evidentKey(image, tolerance) : undefined;
  if (key) warn(`${path}: took ${colourText(key)} for the background; --key auto also makes it transparent`);
  return key && { key, tolerance };
}

function slicingFor(sheet: Sheet, background: Background, options: SliceOptions): Slicing {
  const { grid, cells, margin = 0, spacing = 0 } = options;
  const byGrid = { method: 'grid', skipEmpty: !options.keepEmpty } as const;
  if (cells) {
    const count = { columns: cells.width, rows: cells.height };
    return { ...byGrid, count, grid: { cell: cellForCount(sheet.image, count, margin, spacing), margin, spacing } };
  }
  if (!grid) return { method: 'islands', merge: options.merge, smallest: options.minSize };
  if (grid !== 'auto') return { ...byGrid, grid: { cell: grid, margin, spacing } };
  const guess = guessGrid(sheet.image, maskOf(sheet.image, evidentBackground(sheet, options) ?? background), options);
  const { cell, ...gutters } = guess.grid;
  console.error(`grid: ${cell.width}x${cell.height}, margin ${gutters.margin}, spacing ${gutters.spacing}`);
  if (guess.score < CONVINCING_SCORE) warn(`${sheet.path}: shows little sign of a grid; check the result`);
  return { ...byGrid, grid: guess.grid };
}

function findRects(sheet: Sheet, background: Background, options: SliceOptions): Rect[] {
  const slicing = slicingFor(sheet, background, options);
  const evident = slicing.method === 'islands' ? evidentBackground(sheet, options) : undefined;
  const rects = sliceSheet(sheet.path, maskOf(sheet.image, evident ?? background), slicing);
  if (rects.length > 0) return rects;
  const cause = slicing.method === 'grid' ? 'has no whole cell with anything in it' : 'holds nothing but background';
  throw new InputError(sheet.path, `${cause} (it is ${sheet.image.width}x${sheet.image.height})`);
}

async function earlierAtlas(output: string, text: string, files: FileSource): Promise<Atlas | undefined> {
  const { loadAtlas, looksLikeAtlas } = await import('../../core/formats/load');
  try {
    return (await loadAtlas(output, files, { text })).atlas;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!looksLikeAtlas(output, text)) return undefined;
    throw new InputError(error.file, `${error.reason}; pass --fresh to replace the atlas`, error.line);
  }
}

export async function slice(imagePath: string, options: SliceOptions): Promise<void> {
  const [path, output] = [resolve(imagePath), resolve(options.output)];
  if (fileKind(output) === 'image' || realPath(output) === realPath(path)) {
    throw new InputError(output, 'is an image; name the atlas to write, such as sheet.json');
  }
  const files = diskSource(accessTo([path, output]));
  const sheet = { path, image: await files.readImage(path) };
  const background = chosenBackground(sheet, options);
  const rects = findRects(sheet, background, options);
  const copy = transparentCopyPath(output);
  const key = options.keepBackground || realPath(copy) === realPath(path) ? undefined : background.key;
  const page = { image: key ? copy : path, width: sheet.image.width, height: sheet.image.height };
  const write = (atlas: Atlas): Promise<Written> => writeAtlas(atlas, output, formatForPath(output), files);

  let written = await write(addRegions({ pages: [page], regions: [], animations: [] }, 0, rects));
  let summary = `${rects.length} region${rects.length === 1 ? '' : 's'}`;
  const oldText = !options.fresh && (await files.exists(output)) ? await files.readText(output) : '';
  // A file that is just what this run would write holds no edits to keep.
  const earlier = oldText && oldText !== written.files[0].content && (await earlierAtlas(output, oldText, files));
  const index = earlier
    ? earlier.pages.findIndex(({ image }) => [path, copy].some((own) => realPath(own) === realPath(image)))
    : -1;
  if (earlier && index !== -1) {
    const pages = earlier.pages.with(index, { ...earlier.pages[index], ...page });
    const { atlas, kept } = reslice({ ...earlier, pages }, index, rects);
    written = await write(atlas);
    summary += `, ${kept} of them as before`;
  }

  const images = key ? [{ path: copy, content: withoutKey(sheet.image, key, background.tolerance) }] : [];
  const outputs = [...written.files, ...images];
  await writeOutputs(outputs);
  written.notices.forEach(warn);
  console.log(withShortPaths(`${outputs.map((file) => file.path).join(', ')}: ${summary}`));
}
