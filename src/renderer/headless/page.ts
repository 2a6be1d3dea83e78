import type { OutputFile } from '../../core/files';
import { dialectNamed } from '../../core/glsl/dialects/index';
import type { BuildReport } from '../../gl/api';
import { Library } from '../../gl/build/library';
import { Offline } from '../../gl/offline/offline';
import { BACKDROP } from '../../gl/wire';
import { toOutcome } from '../../protocol/failure';
import {
  PROGRESS_PREFIX,
  RESULT_PATH,
  type CheckRequest,
  type HeadlessPage,
  type RenderRequest,
} from '../../protocol/headless';
import { hostFiles } from '../host/files';
import { hostUrl } from '../host/transport';
import { checkNames } from './names';

let offline: Offline | undefined;

function libraryFor({ texts, resources }: RenderRequest | CheckRequest): Library {
  const library = new Library(hostFiles, `${resources}/${BACKDROP}`);
  for (const [path, text] of texts) library.texts.set(path, text);
  return library;
}

async function post(content: OutputFile['content']): Promise<void> {
  const isImage = typeof content !== 'string' && 'width' in content;
  const size = isImage ? { width: String(content.width), height: String(content.height) } : undefined;
  await fetch(hostUrl(RESULT_PATH, size), {
    method: 'POST',
    body: new Blob([(isImage ? content.data : content) as BlobPart]),
  });
}

const page: HeadlessPage = {
  render: (request) =>
    toOutcome(async () => {
      const library = libraryFor(request);
      let found: Pick<BuildReport, 'notices' | 'shaders'> = { notices: [], shaders: [] };
      const contents = await (offline ??= new Offline()).render(request.job, library, {
        built(report) {
          checkNames(report.shaders, request);
          found = { notices: report.notices, shaders: report.shaders };
        },
        progress: (done) => console.info(PROGRESS_PREFIX + done),
      });
      for (const content of contents) await post(content);
      return { files: library.sweep(), ...found };
    }),

  check: (request) =>
    toOutcome(async () => {
      const { project, target } = request;
      // Effects that are switched off are checked too, and the sample picture need not be read.
      const effects = project.effects.map((effect) => ({ ...effect, enabled: true }));
      const scene = project.scene ?? { background: [0, 0, 0, 1], filter: 'nearest', sprites: [] };
      const { report } = await (offline ??= new Offline()).build(
        { project: { ...project, effects, scene } },
        false,
        libraryFor(request),
      );
      const { diagnostics, outside, notices, shaders } = report;
      if (!target) return { diagnostics, outside, notices };
      const { lintPasses } = await import('../../core/glsl/lint/lint');
      for (const { passes, dialect: name } of shaders) {
        const dialect = dialectNamed(name);
        if (dialect) diagnostics.push(...lintPasses(passes, dialect, target));
      }
      return { diagnostics, outside, notices };
    }),
};

Object.assign(globalThis, { fragsheetHeadless: page });
