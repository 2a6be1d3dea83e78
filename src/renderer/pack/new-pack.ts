import { basename } from 'pathe';
import { fileKind, PROJECT_SUFFIX, withoutExtension } from '../../core/file-kinds';
import { createProject } from '../../core/project/schema';
import type { OpenDocument } from '../documents/document';
import { loadDocument } from '../documents/opening';
import { ProjectDocument } from '../documents/project-document';
import { save } from '../documents/saving';
import { hostFiles } from '../host/files';
import { readProject } from '../project/current';
import { preferProjectView } from '../project/ProjectTab';
import { launch } from '../state/launch';
import { documentAt, showDocument, useWorkspace } from '../state/workspace';
import { pickPath } from '../ui/pick-path';

const MOST_FOLDERS_SEARCHED = 50;

function showPack(project: OpenDocument): void {
  preferProjectView(project, 'Pack');
  showDocument(project);
}

/** Opens the project named `stem` that packs `input`, or else saves a new one, numbered so that it replaces nothing. */
async function openPackProject(input: string, stem: string): Promise<void> {
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem}_${number}` : stem;
    const path = name + PROJECT_SUFFIX;
    const earlier = await readProject(path).catch(() => undefined);
    if (earlier?.value.pack?.inputs.includes(input)) return showPack(await loadDocument(path));
    const needed = [path, `${name}.json`, `${name}.png`];
    if (needed.some(documentAt) || (await Promise.all(needed.map(hostFiles.exists))).includes(true)) continue;
    const project = new ProjectDocument(path, createProject({ pack: { inputs: [input], output: `${name}.json` } }));
    showPack(project.markUnsaved());
    await save(project);
    return;
  }
}

/** The atlas goes beside the folder if that is within the opened one, and otherwise inside it. */
export async function packFolder(folder: string): Promise<void> {
  const { root } = useWorkspace.getState();
  const isWithin = root !== undefined && folder.startsWith(`${root}/`);
  if (!isWithin) useWorkspace.setState({ root: folder });
  await openPackProject(folder, isWithin ? folder : `${folder}/${basename(folder)}`);
}

export function pickSpriteFolder(): Promise<string | undefined> {
  const start = useWorkspace.getState().root ?? launch.home;
  return pickPath({ mode: 'folder', title: 'Choose a folder of sprites', start });
}

/** An atlas is repacked from its file, so edits and newly sliced regions are saved first. */
export async function repackAtlas(atlas: OpenDocument): Promise<void> {
  const { dirty, stamp } = atlas.status.getState();
  const isForeign = !dirty && stamp === null && atlas.source !== undefined && fileKind(atlas.source) !== 'image';
  if (!isForeign && (dirty || stamp === null) && !(await save(atlas))) return;
  const input = isForeign ? (atlas.source as string) : atlas.path;
  await openPackProject(input, `${withoutExtension(input)}-packed`);
}

/** A folder with shaders or a project at its top is a place to work in, whatever images it has. */
export async function holdsSprites(folder: string): Promise<boolean> {
  const queue = [folder];
  for (let index = 0; index < Math.min(queue.length, MOST_FOLDERS_SEARCHED); index++) {
    const entries = (await hostFiles.list(queue[index]).catch(() => [])).filter(({ name }) => !name.startsWith('.'));
    const kinds = entries.map(({ name, isFolder }) => (isFolder ? undefined : fileKind(name)));
    if (kinds.includes('project') || kinds.includes('shader')) return false;
    if (kinds.includes('image')) return true;
    queue.push(...entries.filter(({ isFolder }) => isFolder).map(({ name }) => `${queue[index]}/${name}`));
  }
  return false;
}
