import { resolve } from 'pathe';
import type { Atlas } from '../../core/atlas/model';
import { InputError } from '../../core/errors';
import { fileKind } from '../../core/file-kinds';
import type { FileSource, OutputFile } from '../../core/files';
import { formatForPath } from '../../core/formats/formats';
import { serializeAtlas } from '../../core/formats/save';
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

/** What an earlier run, or the editor, left at `output` for one of these images; and which page that is. */
async function earlierAtlas(output: string, images: string[], files: FileSource): Promise<[Atlas, number] | undefined> {
  if (!(await files.exists(output))) return undefined;
  const { loadAtlas, looksLikeAtlas } = await import('../../core/formats/load');
  const text = await files.readText(output);
  if (!looksLikeAtlas(output, text)) return undefined;
  const { atlas } = await loadAtlas(output, files, { text }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.file, `${error.reason}; pass --fresh to replace the atlas`, error.line);
  });
  const page = atlas.pages.findIndex(({ image }) => images.some((other) => realPath(other) === realPath(image)));
  return page === -1 ? undefined : [atlas, page];
}

async function dataFiles(atlas: Atlas, output: string, files: FileSource): Promise<OutputFile[]> {
  const format = formatForPath(output);
  const written =
    format === 'json'
      ? serializeAtlas(atlas, output)
      : await (await import('../../core/formats/write')).writeAtlas(atlas, output, format, files);
  written.notices.forEach(warn);
  return written.files;
}

export async function slice(imagePath: string, options: SliceOptions): Promise<void> {
  const [path, output] = [resolve(imagePath), resolve(options.output)];
  if (fileKind(output) === 'image' || realPath(output) === realPath(path)) {
    throw new InputError(output, 'is an image; name the atlas to write, such as sheet.json');
  }
  const files = diskSource(accessTo([path, output]));
  const sheet = { path, image: await files.readImage(path) };
  const { width, height } = sheet.image;
  const background = chosenBackground(sheet, options);
  const slicing = slicingFor(sheet, background, options);
  const evident = slicing.method === 'islands' ? evidentBackground(sheet, options) : undefined;
  const rects = sliceSheet(path, maskOf(sheet.image, evident ?? background), slicing);
  if (rects.length === 0) {
    const cause = slicing.method === 'grid' ? 'has no whole cell with anything in it' : 'holds nothing but background';
    throw new InputError(path, `${cause} (it is ${width}x${height})`);
  }

  const copy = transparentCopyPath(output);
  const earlier = options.fresh ? undefined : await earlierAtlas(output, [path, copy], files);
  const [before, page] = earlier ?? [{ pages: [{ image: path, width, height }], regions: [], animations: [] }, 0];
  const { atlas, kept } = reslice(before, page, rects);
  const key = options.keepBackground || realPath(copy) === realPath(path) ? undefined : background.key;
  const pages = atlas.pages.with(page, { ...atlas.pages[page], image: key ? copy : path, width, height });
  const images = key ? [{ path: copy, content: withoutKey(sheet.image, key, background.tolerance) }] : [];
  const outputs = [...(await dataFiles({ ...atlas, pages }, output, files)), ...images];
  await writeOutputs(outputs);
  const counts = `${rects.length} region${rects.length === 1 ? '' : 's'}${earlier ? `, ${kept} of them as before` : ''}`;
  console.log(withShortPaths(`${outputs.map((file) => file.path).join(', ')}: ${counts}`));
}
