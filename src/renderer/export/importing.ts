import { basename, extname } from 'pathe';
import { PROJECT_SUFFIX, withoutExtension } from '../../core/file-kinds';
import { findPrograms, type ExtractedProgram } from '../../core/glsl/extract/extract';
import { parseJson } from '../../core/json';
import { createProject } from '../../core/project/schema';
import { importShadertoy, shadersIn, titleOf } from '../../core/shadertoy/import';
import type { OpenDocument } from '../documents/document';
import { loadDocument } from '../documents/opening';
import { ProjectDocument } from '../documents/project-document';
import { addUnsavedShader } from '../editor/shader-document';
import { attempt, notify } from '../state/notices';
import { workspaceFiles } from '../state/workspace-files';
import { addDocument, showDocument } from '../state/workspace';
import { chooseShader } from './choose-shader';

/** The files that shaders were taken from. An export must not replace one. */
export const importedFiles = new Set<string>();

/**
 * `path` without its extension, numbered until no file or tab has it with any of these endings. A stem whose files
 * already hold exactly these texts is an earlier import, and serves again.
 */
async function stemFor(path: string, texts: ReadonlyMap<string, string>): Promise<{ stem: string; isNew: boolean }> {
  const endings = new Set([...texts.keys(), '.vert', PROJECT_SUFFIX]);
  for (let number = 1; ; number++) {
    const stem = `${withoutExtension(path)}${number > 1 ? `-${number}` : ''}`;
    const taken = await Promise.all([...endings].map((ending) => workspaceFiles.exists(stem + ending)));
    if (!taken.includes(true)) return { stem, isNew: true };
    const holds = async ([ending, text]: [string, string]): Promise<boolean> =>
      (await workspaceFiles.readText(stem + ending).catch(() => undefined)) === text;
    if (!(await Promise.all([...texts].map(holds))).includes(false)) return { stem, isNew: false };
  }
}

/** Pasted text has a path with no extension, and no file. */
const isFile = (path: string): boolean => extname(path) !== '';
const originOf = (path: string): string => (isFile(path) ? basename(path) : 'the pasted text');

async function openFirst(
  path: string,
  titles: readonly string[],
  open: (index: number) => Promise<OpenDocument>,
): Promise<OpenDocument> {
  const document = await open(0);
  if (isFile(path)) importedFiles.add(path);
  const openAnother = async (): Promise<void> => {
    const index = await chooseShader(titles);
    if (index !== undefined) showDocument(await open(index));
  };
  if (titles.length > 1) {
    const action = { title: 'Open another…', run: () => attempt(openAnother) };
    notify(`This is the first of ${titles.length} shaders in ${originOf(path)}.`, 'warning', action);
  }
  return document;
}

async function addProgram(path: string, { fragment, vertex }: ExtractedProgram): Promise<OpenDocument> {
  const texts = new Map([['.frag', fragment.glsl]]);
  if (vertex) texts.set('.vert', vertex.glsl);
  const { stem, isNew } = await stemFor(path, texts);
  if (!isNew) return loadDocument(`${stem}.frag`);
  const document = addUnsavedShader(`${stem}.frag`, fragment.glsl);
  if (vertex) addUnsavedShader(`${stem}.vert`, vertex.glsl);
  const problems = [...fragment.problems, ...(vertex?.problems ?? [])];
  const listed = problems.slice(0, 5).map(({ line, message }) => `Line ${line} of ${originOf(path)}: ${message}.`);
  if (listed.length > 0) notify(listed.join('\n'), 'warning');
  else notify(`Took the shader out of ${originOf(path)}. Saving writes ${basename(document.path)}.`);
  return document;
}

/** Opens the GLSL in Java, Kotlin or C as new, unsaved shaders. The source file is never written. */
export function openCode(path: string, text: string): Promise<OpenDocument> {
  const programs = findPrograms(path, text);
  const titles = programs.map(({ fragment }) => [fragment.owner, fragment.name].filter(Boolean).join('.'));
  return openFirst(path, titles, (index) => addProgram(path, programs[index]));
}

async function addShadertoy(path: string, shader: unknown): Promise<OpenDocument> {
  const { stem, isNew } = await stemFor(path, importShadertoy(path, shader, '').texts);
  const { name, effect, texts, notices } = importShadertoy(path, shader, stem);
  if (!isNew) return loadDocument(effect.shader);
  const passes = [...texts].map(([file, code]) => addUnsavedShader(file, code));
  addDocument(new ProjectDocument(stem + PROJECT_SUFFIX, createProject({ effects: [effect] })).markUnsaved());
  const summary = `Opened "${name}" as unsaved files.`;
  notify([summary, ...notices].join('\n'), notices.length > 0 ? 'warning' : 'info');
  return passes.find((pass) => pass.path === effect.shader)!;
}

/** Opens a Shadertoy export as a tab for each pass, and a project that joins them. */
export function openShadertoy(path: string, text: string): Promise<OpenDocument> {
  const shaders = shadersIn(parseJson(path, text));
  return openFirst(path, shaders.map(titleOf), (index) => addShadertoy(path, shaders[index]));
}
