import { dirname } from 'pathe';
import type { PixelPoint } from '../../core/coordinates';
import { InputError } from '../../core/errors';
import { extensionsByKind, fileKind, type FileKind } from '../../core/file-kinds';
import type { Point } from '../../core/geometry';
import { checkLimit, limits } from '../../core/limits';
import type { Picture } from '../../core/project/scene-schema';
import { addEffect, addSprites, materialFor, pictureFile, setMaterial } from '../../core/scene/edits';
import type { Placement } from '../../core/scene/geometry';
import { boxAround, movedBy, rotatedAround, scaledAround, type Box, type Placed } from '../../core/scene/transform';
import type { ProjectDocument } from '../documents/project-document';
import { useInspected } from '../preview/state';
import { pickPath } from '../ui/pick-path';
import { placed, spriteAt } from './picking';
import { editScene, editSelected, select, selectedIndices, spritesOf, useSceneEditor } from './selection';
import { loadSheet, pieceIn } from './sheets';

/** Actions are only offered while a scene is on screen. */
const edited = (): ProjectDocument => useSceneEditor.getState().document as ProjectDocument;

function transformSelection(mergeKey: string, change: (item: Placed, box: Box) => Partial<Placement>): void {
  const sprites = spritesOf(edited().value);
  const box = boxAround(selectedIndices().map((index) => placed(sprites[index])));
  editSelected((sprite) => change(placed(sprite), box), mergeKey);
}

export const nudge = (offset: Point): void => editSelected((sprite) => movedBy(sprite, offset), 'nudge');

export function turn(degrees: number): void {
  transformSelection('turn', (item, box) => rotatedAround(item, box.pivot, degrees));
}

export function grow(factor: number): void {
  transformSelection('grow', (item, box) => scaledAround(item, box.pivot, { x: factor, y: factor }));
}

/** In the middle of the stage, unless a point is given. */
export async function placePictures(pictures: readonly Picture[], at?: PixelPoint): Promise<void> {
  const document = edited();
  checkLimit(document.path, 'sprites', spritesOf(document.value).length + pictures.length, limits.sceneSprites);
  const pieces = await Promise.all(
    pictures.map(async (picture) => pieceIn(await loadSheet(pictureFile(picture)), picture)),
  );
  if (edited() !== document) return;
  const { width, height } = document.value.stage;
  editScene((project) => addSprites(project, pieces, at ?? { x: width / 2, y: height / 2 }));
}

/** An image is placed. An atlas joins the list of pictures, and the first of them is placed. */
async function placeFiles(paths: readonly string[], at?: PixelPoint): Promise<void> {
  const pictures = await Promise.all(
    paths.map(async (path) => {
      const [first] = (await loadSheet(path)).pieces;
      if (!first) throw new InputError(path, 'has no regions');
      return first.picture;
    }),
  );
  if (pictures.length > 0 && edited()) await placePictures(pictures, at);
}

export function giveShaderToSelection(shader: string): void {
  editScene((project, selection) => {
    setMaterial(project, selection, materialFor(project, shader));
    return selection;
  });
}

export function appendEffect(shader: string): void {
  const { path, value } = edited();
  checkLimit(path, 'post effects', value.effects.length + 1, limits.passes);
  editScene((project) => addEffect(project, shader));
  useInspected.setState({ key: { effect: value.effects.length } });
}

/** A shader goes to the sprite that it is dropped on, or else becomes a post effect. */
export async function dropFiles(paths: readonly string[], at: PixelPoint): Promise<void> {
  const isShader = (path: string): boolean => fileKind(path) === 'shader' || /\.(java|kt)$/i.test(path);
  const target = spriteAt(spritesOf(edited().value), at);
  for (const shader of paths.filter(isShader)) {
    if (target !== undefined && !selectedIndices().includes(target)) select([target]);
    (target === undefined ? appendEffect : giveShaderToSelection)(shader);
  }
  await placeFiles(
    paths.filter((path) => !isShader(path)),
    at,
  );
}

export async function withPickedFile(title: string, kinds: FileKind[], take: (path: string) => unknown): Promise<void> {
  const extensions = kinds.flatMap((kind) => extensionsByKind[kind]);
  const path = await pickPath({ mode: 'file', title, start: dirname(edited().path), extensions });
  if (path) await take(path);
}

export const pickPictures = (): Promise<void> =>
  withPickedFile('Add an image or an atlas', ['image', 'data'], (path) => placeFiles([path]));

export const pickEffect = (): Promise<void> => withPickedFile('Add a post effect', ['shader', 'code'], appendEffect);

export const pickSpriteShader = (): Promise<void> =>
  withPickedFile('Choose a sprite shader', ['shader', 'code'], giveShaderToSelection);
