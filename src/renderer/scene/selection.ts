import { create, useStore } from 'zustand';
import type { Sprite } from '../../core/project/scene-schema';
import type { Project } from '../../core/project/schema';
import type { ProjectDocument } from '../documents/project-document';
import { useInspected } from '../preview/state';

interface SceneEditor {
  /** Set while a project's scene view is on screen. */
  document?: ProjectDocument;
  /** Indices into its sprites, rising. */
  selection: readonly number[];
}

const NO_SPRITES: readonly Sprite[] = [];

/** Sprites have no identity beyond their place in a list, so each list remembers its selection for undo and redo. */
const selections = new WeakMap<readonly Sprite[], readonly number[]>();

export const useSceneEditor = create<SceneEditor>(() => ({ selection: [] }));

export const spritesOf = (project: Project): readonly Sprite[] => project.scene?.sprites ?? NO_SPRITES;
export const selectedIndices = (): readonly number[] => useSceneEditor.getState().selection;

export function useSprites(document: ProjectDocument): readonly Sprite[] {
  return useStore(document.content, spritesOf);
}

export function useSelectedSprites(document: ProjectDocument): Sprite[] {
  const sprites = useSprites(document);
  return useSceneEditor((editor) => editor.selection).flatMap((index) => sprites[index] ?? []);
}

/** Also turns the inspector to the selection's shader. */
export function select(indices: Iterable<number>): void {
  const { document } = useSceneEditor.getState();
  if (!document) return;
  const sprites = spritesOf(document.value);
  const selection = [...new Set(indices)].sort((a, b) => a - b);
  selections.set(sprites, selection);
  useSceneEditor.setState({ selection });
  const material = sprites[selection[0]]?.material;
  if (material !== undefined) useInspected.setState({ key: { material } });
  else if ('material' in useInspected.getState().key) useInspected.setState({ key: { effect: 0 } });
}

export function toggleSelected(index: number): void {
  const selection = selectedIndices();
  select(selection.includes(index) ? selection.filter((other) => other !== index) : [...selection, index]);
}

/** Makes a project the one that is being edited, until the returned function is called. */
export function beginEditing(document: ProjectDocument): () => void {
  const follow = (): void => {
    const sprites = spritesOf(document.value);
    const selection = selections.get(sprites) ?? selectedIndices().filter((index) => index < sprites.length);
    selections.set(sprites, selection);
    useSceneEditor.setState({ document, selection });
  };
  follow();
  const stop = document.content.subscribe(follow);
  return () => {
    stop();
    useSceneEditor.setState({ document: undefined, selection: [] });
  };
}

/** One undo step. If the change returns indices, those sprites become the selection. */
export function editScene(
  change: (project: Project, selection: readonly number[]) => readonly number[] | void,
  mergeKey?: string,
): void {
  const { document, selection } = useSceneEditor.getState();
  let next: readonly number[] | undefined;
  document?.edit(
    (project) => {
      next = change(project, selection) ?? undefined;
    },
    mergeKey && `${mergeKey} ${selection.join()}`,
  );
  if (next) select(next);
}

type SpriteChange = (sprite: Sprite) => Partial<Sprite>;

export function changeSelected(project: Project, change: SpriteChange): void {
  const sprites = spritesOf(project);
  for (const index of selectedIndices()) Object.assign(sprites[index], change(sprites[index]));
}

export function editSelected(change: SpriteChange, mergeKey?: string): void {
  editScene((project) => changeSelected(project, change), mergeKey);
}
