import { duplicateSprites, removeSprites, reorderSprites, type Reorder } from '../../core/scene/edits';
import { SNAP_DEGREES } from '../../core/scene/transform';
import type { Command } from '../commands/command';
import { useViewOptions } from '../preview/state';
import { useCurrent } from '../project/current';
import { preferProjectView } from '../project/ProjectTab';
import { activeDocument, showDocument } from '../state/workspace';
import { editScene, editSelected, select, selectedIndices, spritesOf, useSceneEditor } from './selection';

export const SCENE_VIEW = 'Scene';

export const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

const GROWTH = 1.1;

// These bring the atlas readers with them, which start-up can do without.
const actions = (): Promise<typeof import('./actions')> => import('./actions');

const inScene = (): boolean => useSceneEditor.getState().document !== undefined;
const hasSelection = (): boolean => selectedIndices().length > 0;

function showScene(): void {
  const { project } = useCurrent.getState();
  if (!project) return;
  preferProjectView(project, SCENE_VIEW);
  showDocument(project);
}

function toggleSplit(): void {
  useViewOptions.setState(({ split }) => ({ split: split === undefined ? 0.5 : undefined }));
}

const reorder = (where: Reorder) => (): void =>
  editScene((project, selection) => reorderSprites(project, selection, where));

function remove(): void {
  editScene((project, selection) => (removeSprites(project, selection), []));
}

function selectAll(): void {
  const { document } = useSceneEditor.getState();
  if (document) select(spritesOf(document.value).keys());
}

type Row = [id: string, title: string, keys: Command['keys'], run: Command['run']];

function group(number: number, when: () => boolean, rows: Row[]): Command[] {
  return rows.map(([id, title, keys, run]) => ({ id, title, keys, run, when, menu: 'Scene', group: number }));
}

export const sceneCommands: Command[] = [
  {
    id: 'edit-scene',
    title: 'Edit the scene',
    menu: 'Scene',
    when: () => ![undefined, activeDocument()].includes(useCurrent.getState().project),
    run: showScene,
  },
  ...group(1, inScene, [
    ['add-pictures', 'Add an image or atlas…', undefined, async () => (await actions()).pickPictures()],
    ['add-effect', 'Add a post effect…', undefined, async () => (await actions()).pickEffect()],
    ['split-effects', 'Compare before and after effects', 'B', toggleSplit],
    ['select-sprites', 'Select all sprites', 'Mod+A', selectAll],
  ]),
  ...group(2, hasSelection, [
    ['duplicate-sprites', 'Duplicate sprites', 'Mod+D', () => editScene(duplicateSprites)],
    ['delete-sprites', 'Delete sprites', ['Delete', 'Backspace'], remove],
    ['sprite-shader', 'Choose a sprite shader…', undefined, async () => (await actions()).pickSpriteShader()],
  ]),
  ...group(3, hasSelection, [
    ['flip-x', 'Flip horizontally', 'Shift+H', () => editSelected(({ flipX }) => ({ flipX: !flipX }))],
    ['flip-y', 'Flip vertically', 'Shift+V', () => editSelected(({ flipY }) => ({ flipY: !flipY }))],
    ['turn-right', 'Rotate right', 'R', async () => (await actions()).turn(SNAP_DEGREES)],
    ['turn-left', 'Rotate left', 'Shift+R', async () => (await actions()).turn(-SNAP_DEGREES)],
    ['grow-sprites', 'Scale up', 'S', async () => (await actions()).grow(GROWTH)],
    ['shrink-sprites', 'Scale down', 'Shift+S', async () => (await actions()).grow(1 / GROWTH)],
  ]),
  ...group(4, hasSelection, [
    ['order-front', 'Bring to front', 'Mod+]', reorder('front')],
    ['order-forward', 'Bring forward', ']', reorder('forward')],
    ['order-backward', 'Send backward', '[', reorder('backward')],
    ['order-back', 'Send to back', 'Mod+[', reorder('back')],
  ]),
  // The stage acts on these keys, so that lists and sliders keep their arrows.
  ...Array.from(ARROWS, ([keys, offset]) => ({
    id: `nudge-sprites-${keys}`,
    title: `Move sprites ${keys.replace('Arrow', '').toLowerCase()} (Shift: by 10)`,
    keys,
    keysHandledElsewhere: true,
    when: hasSelection,
    run: async () => (await actions()).nudge(offset),
  })),
];
