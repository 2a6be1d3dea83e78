import { create } from 'zustand';
import type { Atlas, Region } from '../../core/atlas/model';
import { spriteImage } from '../../core/atlas/pixels';
import { InputError } from '../../core/errors';
import { fileKind } from '../../core/file-kinds';
import { loadAtlas } from '../../core/formats/load';
import type { RgbaImage } from '../../core/image/image';
import { pictureKey, type Picture } from '../../core/project/scene-schema';
import { pictureFile, pictureName } from '../../core/scene/edits';
import { untrimmedSize, type Shape } from '../../core/scene/geometry';
import { useOpenAtlases } from '../preview/atlas-selection';
import { onFileChanged } from '../state/file-changes';
import { workspaceFiles } from '../state/workspace-files';

/** A picture as the editor needs it. An animation is its first frame. */
export interface Piece {
  picture: Picture;
  shape: Shape;
  /** Upright and untrimmed; undefined until its page has been read. */
  pixels(): RgbaImage | undefined;
}

/** An atlas or a loose image. */
interface Sheet {
  /** Animations, then regions. */
  pieces: Piece[];
  byKey: Map<string, Piece>;
  files: string[];
}

/** Undefined after a failure, which only the user or a change to the file tries again. */
const loads = new Map<string, Promise<Sheet> | undefined>();
const pages = new Map<string, RgbaImage | undefined>();

/** Set anew whenever a sheet or a page has been read. */
export const useSheets = create<{ sheets: ReadonlyMap<string, Sheet> }>(() => ({ sheets: new Map() }));

function pageAt(path: string): RgbaImage | undefined {
  const arrived = (image: RgbaImage): void => {
    if (pages.has(path)) pages.set(path, image);
    useSheets.setState({});
  };
  if (!pages.has(path)) {
    pages.set(path, undefined);
    // The preview lists a page that cannot be read among the problems.
    workspaceFiles.readImage(path).then(arrived, () => undefined);
  }
  return pages.get(path);
}

function sheetOf(pieces: Piece[], files: string[]): Sheet {
  return { pieces, files, byKey: new Map(pieces.toReversed().map((piece) => [pictureKey(piece.picture), piece])) };
}

function atlasSheet(path: string, atlas: Atlas, sources: string[]): Sheet {
  const piece = (picture: Picture, region: Region, shape: Shape): Piece => {
    let image: RgbaImage | undefined;
    const pixels = (): RgbaImage | undefined => {
      const page = pageAt(atlas.pages[region.page].image);
      return (image ??= page && spriteImage(page, region));
    };
    return { picture, shape, pixels };
  };
  const byId = new Map(atlas.regions.map((region) => [region.id, region]));
  const animations = atlas.animations.flatMap(({ name, frames }) => {
    const first = byId.get(frames[0]?.region);
    // Each frame is trimmed differently, so only the whole frame holds them all.
    return first ? piece({ atlas: path, animation: name }, first, { ...untrimmedSize(first), pivot: first.pivot }) : [];
  });
  const regions = atlas.regions.map((region) => piece({ atlas: path, region: region.name }, region, region));
  return sheetOf([...animations, ...regions], [path, ...sources, ...atlas.pages.map(({ image }) => image)]);
}

async function readSheet(path: string): Promise<Sheet> {
  if (fileKind(path) === 'image') {
    const shape = await workspaceFiles.imageSize(path);
    return sheetOf([{ picture: { image: path }, shape, pixels: () => pageAt(path) }], [path]);
  }
  const open = useOpenAtlases.getState().atlases.get(path);
  const { atlas, sources } = open ? { atlas: open, sources: [] } : await loadAtlas(path, workspaceFiles);
  return atlasSheet(path, atlas, sources);
}

/** Reads a sheet once, and keeps it in `useSheets`. */
export async function loadSheet(path: string): Promise<Sheet> {
  const load = loads.get(path) ?? readSheet(path);
  loads.set(path, load);
  const sheet = await load.catch((error: unknown) => {
    if (loads.get(path) === load) loads.set(path, undefined);
    throw error;
  });
  const { sheets } = useSheets.getState();
  const isNews = loads.get(path) === load && sheets.get(path) !== sheet;
  if (isNews) useSheets.setState({ sheets: new Map(sheets).set(path, sheet) });
  return sheet;
}

/** For files that the scene already uses, whose failures the preview lists among the problems. */
export function loadSheetQuietly(path: string): void {
  if (!loads.has(path)) loadSheet(path).catch(() => undefined);
}

export function pieceOf(picture: Picture): Piece | undefined {
  return useSheets.getState().sheets.get(pictureFile(picture))?.byKey.get(pictureKey(picture));
}

/** Reads the picture's file afresh, so it works with no scene on screen. */
export async function findPiece(picture: Picture): Promise<Piece> {
  return pieceIn(await readSheet(pictureFile(picture)), picture);
}

export function pieceIn(sheet: Sheet, picture: Picture): Piece {
  const piece = sheet.byKey.get(pictureKey(picture));
  if (!piece) throw new InputError(pictureFile(picture), `has nothing named "${pictureName(picture)}"`);
  return piece;
}

function reloadUsersOf(changed: string): void {
  pages.delete(changed);
  const { sheets } = useSheets.getState();
  for (const path of Array.from(loads.keys())) {
    if (!(sheets.get(path)?.files ?? [path]).includes(changed)) continue;
    loads.delete(path);
    loadSheetQuietly(path);
  }
}

/** Keeps the sheets current until the returned function is called, which lets their pixels go. */
export function followSheets(): () => void {
  const stop = onFileChanged(reloadUsersOf);
  return () => {
    stop();
    loads.clear();
    pages.clear();
    useSheets.setState({ sheets: new Map() });
  };
}
