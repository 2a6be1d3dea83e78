import { InputError } from '../errors';
import { fileKind } from '../file-kinds';
import type { TextSource } from '../glsl/includes';
import { tokenize } from '../glsl/lexer';
import { findPartner } from '../glsl/load';
import { parseJson } from '../json';
import { importShadertoy, isShadertoyJson } from '../shadertoy/import';
import { parseProject } from './project-file';
import { createProject, type Project } from './schema';

export interface OpenedInput {
  project: Project;
  /** Files that the project names and the disk does not hold. */
  texts: Map<string, string>;
  notices: string[];
}

const PLAIN_FRAGMENT = 'precision mediump float;\nvoid main() { gl_FragColor = vec4(1.0); }\n';

const alone = (project: Project): OpenedInput => ({ project, texts: new Map(), notices: [] });

function openShadertoy(path: string, text: string): OpenedInput {
  const json = parseJson(path, text);
  if (!isShadertoyJson(json)) throw new InputError(path, 'is neither a Shadertoy export nor a .fragsheet.json project');
  const { effect, texts, notices } = importShadertoy(path, json);
  return { project: createProject({ effects: [effect] }), texts, notices };
}

/** A vertex shader runs with the fragment shader beside it, or else with one that paints white. */
async function openVertexShader(vertex: string, files: TextSource): Promise<OpenedInput> {
  const partner = await findPartner(vertex, 'fragment', files);
  const shader = partner ?? `${vertex}.frag`;
  const opened = alone(createProject({ effects: [{ shader, vertex }] }));
  if (!partner) opened.texts.set(shader, PLAIN_FRAGMENT);
  return opened;
}

/** A project for any input: itself, a shader, Java, Kotlin or C that holds one, or a Shadertoy export. */
export async function projectFor(path: string, files: TextSource): Promise<OpenedInput> {
  const kind = fileKind(path);
  if (kind === 'image') throw new InputError(path, 'is an image, not a shader or a project');
  const text = await files.readText(path);
  if (kind === 'project') return alone(parseProject(path, text));
  if (kind === 'data' || (kind === undefined && /^\s*[[{]/.test(text))) return openShadertoy(path, text);
  const names = new Set(kind === 'code' ? [] : tokenize(text).map((token) => token.text));
  const isVertex = names.has('gl_Position') && !names.has('gl_FragColor') && !names.has('mainImage');
  return isVertex ? openVertexShader(path, files) : alone(createProject({ effects: [{ shader: path }] }));
}
