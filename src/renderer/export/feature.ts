import { fileKind } from '../../core/file-kinds';
import { looksLikeCode } from '../../core/glsl/extract/extract';
import type { Feature } from '../app/feature';
import type { OpenDocument } from '../documents/document';
import { hostFiles } from '../host/files';
import { useCurrent } from '../project/current';
import { pathForNew } from '../state/new-files';
import { attempt } from '../state/notices';
import { activeDocument, showDocument } from '../state/workspace';

const importing = (): Promise<typeof import('./importing')> => import('./importing');

const looksLikeShadertoy = (text: string): boolean => /^\s*[[{]/.test(text) && /"renderpass"\s*:/.test(text);

async function open(path: string): Promise<OpenDocument | undefined> {
  const kind = fileKind(path);
  if (kind !== 'code' && !/\.json$/i.test(path)) return undefined;
  const text = await hostFiles.readText(path);
  if (kind !== 'code') return looksLikeShadertoy(text) ? (await importing()).openShadertoy(path, text) : undefined;
  // A C file without a shader may still be an atlas table.
  if (!/\.(java|kt)$/i.test(path) && !looksLikeCode(text)) return undefined;
  return (await importing()).openCode(path, text);
}

function takePasted(text: string): boolean {
  const opener = looksLikeShadertoy(text) ? 'openShadertoy' : looksLikeCode(text) ? 'openCode' : undefined;
  if (opener)
    attempt(async () => showDocument(await (await importing())[opener](await pathForNew('pasted', ''), text)));
  return opener !== undefined;
}

function hasShader(): boolean {
  const { effects = [], materials = {} } = useCurrent.getState().project?.value ?? {};
  return (
    activeDocument()?.kind !== 'atlas' && (effects.some(({ enabled }) => enabled) || Object.keys(materials).length > 0)
  );
}

export default {
  commands: [
    {
      id: 'export-shader',
      title: 'Export shader…',
      menu: 'Shader',
      group: 9,
      keys: 'Mod+E',
      when: hasShader,
      run: async () => (await import('./exporting')).showExportDialog(),
    },
  ],
  openers: [{ order: 10, open }],
  takePasted,
} satisfies Feature;
