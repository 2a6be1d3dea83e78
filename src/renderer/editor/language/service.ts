import { createBirpc, type BirpcReturn } from 'birpc';
import type { TextSource } from '../../../core/glsl/includes';
import type { Question } from '../../../core/glsl/symbols/locate';
import type { Effect, ShaderUse } from '../../../core/project/shader-schema';
import { useCurrent } from '../../project/current';
import { onFileChanged } from '../../state/file-changes';
import { activeDocument } from '../../state/workspace';
import { workspaceFiles } from '../../state/workspace-files';
import type { monaco } from '../monaco';
import type { LanguageService } from './worker';
import LanguageWorker from './worker?worker';

let service: BirpcReturn<LanguageService, TextSource> | undefined;

/** Everything that parses runs in a worker, which starts when it is first needed. */
export function languageService(): BirpcReturn<LanguageService, TextSource> {
  if (service) return service;
  const worker = new LanguageWorker();
  const started = createBirpc<LanguageService, TextSource>(workspaceFiles, {
    post: (message) => worker.postMessage(message),
    on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
    timeout: -1,
  });
  onFileChanged((path) => void started.forget(path));
  return (service = started);
}

type Use = ShaderUse & Partial<Effect>;

const filesOf = ({ shader, buffers = [], common }: Use): (string | undefined)[] => [
  shader,
  common,
  ...buffers.map((buffer) => buffer.shader),
];

/** About a position in the shader whose tab is showing. */
export function questionAt({ lineNumber, column }: monaco.IPosition): Question {
  const file = activeDocument()?.path ?? '';
  const { project, shader: lastShown = file } = useCurrent.getState();
  const uses: Use[] = project ? [...project.value.effects, ...Object.values(project.value.materials)] : [];
  const own = uses.find((use) => filesOf(use).includes(file));
  const use = own ?? uses.find((other) => filesOf(other).includes(lastShown));
  const pass = own ? file : lastShown;
  const roots = use?.common ? [use.common, pass === use.common ? use.shader : pass] : [pass];
  return { file, line: lineNumber, column, roots, dialect: use?.dialect };
}
