import { basename, dirname, join } from 'pathe';
import { fileKind } from '../file-kinds';
import { extractShaders, type ExtractedShader } from './extract/extract';
import { expandIncludes, type TextSource } from './includes';
import { joinSources, sourceOf, type Source, type Stage } from './source';

/** One pass's code with its includes resolved. Comments and macros are as written. */
export interface PassSources {
  fragment: Source;
  vertex?: Source;
  vertexPath?: string;
  notices: string[];
}

/** How a fragment shader's name and its vertex shader's differ, at their ends or before `.glsl`. */
const NAME_PAIRS: Record<Stage, string>[] = [
  { fragment: 'frag', vertex: 'vert' },
  { fragment: 'fs', vertex: 'vs' },
  { fragment: 'fsh', vertex: 'vsh' },
  { fragment: 'fp', vertex: 'vp' },
  { fragment: 'fragment', vertex: 'vertex' },
];

/** The file of the other stage that lies beside a shader: `wave.vert` for `wave.frag`, and the other way round. */
export async function findPartner(path: string, wanted: Stage, files: TextSource): Promise<string | undefined> {
  const name = basename(path);
  const candidates = NAME_PAIRS.map((pair) => {
    const own = pair[wanted === 'vertex' ? 'fragment' : 'vertex'];
    return name.replace(new RegExp(`(?<=^|[._-])${own}(?=(\\.glsl)?$)`), pair[wanted]);
  });
  if (/^[^.]+\.(glsl|shader)$/.test(name)) candidates.push(name.replace(/\w+$/, NAME_PAIRS[0][wanted]));
  for (const candidate of candidates.filter((each) => each !== name)) {
    if (await files.exists(join(dirname(path), candidate))) return join(dirname(path), candidate);
  }
  return undefined;
}

function extractedSource(file: string, { glsl, lines }: ExtractedShader): Source {
  const source = sourceOf(file, glsl);
  return { ...source, lines: source.lines.map((_, row) => ({ file, line: lines[row] ?? lines.at(-1) ?? 1 })) };
}

async function readStages(shader: string, vertex: string | undefined, files: TextSource): Promise<PassSources> {
  const read = async (path: string): Promise<Source> => sourceOf(path, await files.readText(path));
  if (fileKind(shader) !== 'code') {
    const fragment = await read(shader);
    const vertexPath = vertex ?? (await findPartner(shader, 'vertex', files));
    return { fragment, vertex: vertexPath ? await read(vertexPath) : undefined, vertexPath, notices: [] };
  }
  const found = extractShaders(shader, await files.readText(shader));
  const count = found.others.length + 1;
  return {
    fragment: extractedSource(shader, found.fragment),
    vertex: vertex ? await read(vertex) : found.vertex && extractedSource(shader, found.vertex),
    vertexPath: vertex ?? (found.vertex && shader),
    notices: count > 1 ? [`${basename(shader)} holds ${count} fragment shaders; this is the first.`] : [],
  };
}

/** Reads a pass, from GLSL or from the Java, Kotlin or C that holds it. Common goes in front of the fragment shader. */
export async function loadPass(
  { shader, vertex, common }: { shader: string; vertex?: string; common?: string },
  files: TextSource,
): Promise<PassSources> {
  const stages = await readStages(shader, vertex, files);
  const parts = common ? [sourceOf(common, await files.readText(common)), stages.fragment] : [stages.fragment];
  return {
    ...stages,
    fragment: await expandIncludes(joinSources(parts), files),
    vertex: stages.vertex && (await expandIncludes(stages.vertex, files)),
  };
}
