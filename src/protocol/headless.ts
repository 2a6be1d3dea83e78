import type { Diagnostic } from '../core/diagnostics';
import type { BuiltShader } from '../core/export/model';
import type { Target } from '../core/glsl/lint/rule';
import type { Project } from '../core/project/schema';
import type { RenderJob } from '../core/project/show';
import type { Outcome } from './failure';

interface Request {
  /** Files that are not on disk, by path. */
  texts: [string, string][];
  /** The folder that holds `samples`. */
  resources: string;
}

export interface RenderRequest extends Request {
  job: RenderJob;
  /** What the command line gave values and images to, so that a misspelt name is refused. */
  set: [name: string, count: number][];
  textured: string[];
}

export interface CheckRequest extends Request {
  project: Project;
  target?: Target;
}

/** What the page without a window offers the command line, as `globalThis.fragsheetHeadless`. */
export interface HeadlessPage {
  /** Posts each result to RESULT_PATH, and gives the files that it read. */
  render(request: RenderRequest): Promise<Outcome<{ files: string[]; notices: string[]; shaders: BuiltShader[] }>>;
  check(request: CheckRequest): Promise<Outcome<{ diagnostics: Diagnostic[]; outside: string[]; notices: string[] }>>;
}

/** Takes a file's bytes, or pixels if the query has a `width` and a `height`. */
export const RESULT_PATH = 'headless/result';

/** The page logs this and the number of frames that are done. */
export const PROGRESS_PREFIX = 'fragsheet-progress ';
