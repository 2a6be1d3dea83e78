import { fileKind } from '../../core/file-kinds';
import { looksLikeCode } from '../../core/glsl/extract/extract';
import type { Feature } from '../app/feature';
import type { OpenDocument } from '../documents/document';
import { hostFiles } from '../host/files';
import { pathForNew } from '../state/new-files';
import { attempt } from '../state/notices';
import { showDocument } from '../state/workspace';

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

export default {
  openers: [{ order: 10, open }],
  takePasted,
} satisfies Feature;
