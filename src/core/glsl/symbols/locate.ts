import { dialectNamed } from '../dialects';
import { detectDialect } from '../dialects/detect';
import { expandIncludes, type TextSource } from '../includes';
import { joinSources, sourceOf, type Place, type Source } from '../source';
import { Cursor } from './cursor';

/** A place in an open file, and the shader that the file is thought to be part of. */
export interface Question extends Place {
  /** Common, if there is one, and then a pass's own file. */
  roots: string[];
  dialect?: string;
}

async function load(paths: string[], files: TextSource): Promise<Source> {
  const texts = await Promise.all(paths.map((path) => files.readText(path).catch(() => '')));
  const joined = joinSources(paths.map((path, index) => sourceOf(path, texts[index])));
  // A half-typed #include must not take the file's own names away.
  return expandIncludes(joined, files).catch(() => joined);
}

/** An included file sees what comes before it in the shader that includes it. */
export async function locate(question: Question, files: TextSource): Promise<Cursor> {
  const { file, roots, dialect } = question;
  const whole = await load(roots.length > 0 ? roots : [file], files);
  const isPart = whole.lines.some((line) => line.file === file);
  const source = isPart ? whole : await load([file], files);
  const stage = /\bgl_Position\b/.test(source.text) && !/\bgl_Frag/.test(source.text) ? 'vertex' : 'fragment';
  return new Cursor(source, dialectNamed(dialect ?? '') ?? detectDialect(whole.text), stage, question);
}
