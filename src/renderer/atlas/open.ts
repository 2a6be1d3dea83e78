import { basename, dirname } from 'pathe';
import { addCopies } from '../../core/atlas/edits';
import type { Atlas } from '../../core/atlas/model';
import { messageOf, OutsideFolderError } from '../../core/errors';
import { extensionsByKind, fileKind, withoutExtension } from '../../core/file-kinds';
import { loadAtlas, looksLikeAtlas, type LoadedAtlas } from '../../core/formats/load';
import { MissingImageError } from '../../core/formats/page-images';
import { savePathFor } from '../../core/formats/save';
import { compareNatural } from '../../core/natural-order';
import { transparentCopyPath } from '../../core/slice/key';
import type { TextFile } from '../../protocol/files';
import type { Draft } from '../../protocol/session';
import { openPath } from '../documents/opening';
import { callHost } from '../host/client';
import { hostFiles } from '../host/files';
import { workingFolder } from '../state/new-files';
import { notify } from '../state/notices';
import { unusedPath } from '../state/workspace-files';
import { ask } from '../ui/dialogs';
import { pickPath } from '../ui/pick-path';
import { activeAtlas } from './active';
import { AtlasDocument } from './document';

interface Read extends LoadedAtlas {
  path: string;
  file: TextFile;
}

export function pickImage(title: string, start: string): Promise<string | undefined> {
  return pickPath({ mode: 'file', title, start, extensions: [...extensionsByKind.image] });
}

/** Undefined if the file is no atlas. */
async function read(path: string, image?: string): Promise<Read | undefined> {
  const file = await callHost('readText', path);
  if (!looksLikeAtlas(path, file.text)) return undefined;
  return { path, file, ...(await loadAtlas(path, hostFiles, { text: file.text, image })) };
}

async function documentOf({ path, file, atlas, format, notices, sources }: Read): Promise<AtlasDocument> {
  const document = new AtlasDocument(await savePathFor(path, format, hostFiles), atlas);
  for (const notice of notices) notify(notice.replace(`${dirname(path)}/`, ''));
  if (format !== 'json') return Object.assign(document.markSaved(), { source: path });
  return Object.assign(document.markSaved(file), { ownFiles: sources });
}

/** The atlas beside an image that describes it: `hero.json` for `hero.png`, else `hero.xml`, `hero-2.json` and so on. */
async function atlasBeside(image: string): Promise<Read | undefined> {
  const stem = withoutExtension(image).replace(/\.transparent$/, '');
  const paths = (await hostFiles.list(dirname(image)).catch(() => []))
    .map(({ name }) => `${dirname(image)}/${name}`)
    .filter((path) => fileKind(path) === 'data' && path.startsWith(stem) && /^([.-]|$)/.test(path.slice(stem.length)))
    .sort((a, b) => a.length - b.length || compareNatural(a, b));
  let foreign: Read | undefined;
  for (const path of paths) {
    const found = await read(path).catch((error: unknown) => {
      const isNamesake = withoutExtension(path) === stem && !(error instanceof OutsideFolderError);
      if (isNamesake) notify(`Opened ${basename(image)} without its regions. ${messageOf(error)}`, 'error');
    });
    if (!found?.atlas.pages.some((page) => [image, transparentCopyPath(image)].includes(page.image))) continue;
    if (found.format === 'json') return found;
    foreign ??= found;
  }
  return foreign;
}

async function openImage(image: string): Promise<AtlasDocument> {
  const size = await hostFiles.imageSize(image);
  const beside = await atlasBeside(image);
  if (beside) {
    const document = Object.assign(await documentOf(beside), { source: image });
    document.set({
      page: Math.max(
        0,
        beside.atlas.pages.findIndex((page) => page.image === image),
      ),
    });
    return document;
  }
  const path = await unusedPath(withoutExtension(image), '.json');
  const document = new AtlasDocument(path, { pages: [{ image, ...size }], regions: [], animations: [] });
  document.markSaved().status.setState({ untitled: path !== `${withoutExtension(image)}.json` });
  return Object.assign(document, { source: image });
}

async function readAskingForImage(path: string): Promise<Read | undefined> {
  try {
    return await read(path);
  } catch (error) {
    if (!(error instanceof MissingImageError)) throw error;
    const title = `Which image does ${basename(path)} describe?`;
    const answer = await ask({ title, message: error.message, choices: ['Choose an image…', 'Cancel'] });
    const image = answer === 'Choose an image…' && (await pickImage(title, dirname(path)));
    if (!image) throw error;
    return read(path, image);
  }
}

export async function openAtlas(path: string): Promise<AtlasDocument | undefined> {
  if (fileKind(path) === 'image') return openImage(path);
  const found = await readAskingForImage(path);
  return found && documentOf(found);
}

export function fromDraft({ path, content }: Draft): AtlasDocument {
  const atlas: Atlas = JSON.parse(content);
  return new AtlasDocument(path, atlas);
}

/** Adds the rows of a pasted C table to the page in front, or to an image that the user picks. */
export async function pasteTable(text: string): Promise<void> {
  if (!activeAtlas()) {
    const image = await pickImage('Which image does the pasted table describe?', await workingFolder());
    if (image) await openPath(image);
  }
  const document = activeAtlas();
  if (!document) return;
  const { regions } = (await loadAtlas('the pasted table', hostFiles, { text, image: document.page.image })).atlas;
  document.change((atlas) => addCopies(atlas, regions, { x: 0, y: 0 }, document.state.page));
  document.select(document.value.regions.slice(-regions.length).map(({ id }) => id));
}
