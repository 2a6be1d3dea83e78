import { basename } from 'pathe';
import { createStore } from 'zustand';
import type { Animation, Atlas, Page, Region } from '../../core/atlas/model';
import { InputError } from '../../core/errors';
import { loadAtlas } from '../../core/formats/load';
import { readyToSave, serializeAtlas } from '../../core/formats/save';
import type { Background } from '../../core/slice/mask';
import { ValueDocument } from '../documents/value-document';
import { hostFiles, writeHostFiles } from '../host/files';
import { notify } from '../state/notices';
import { useWorkspace } from '../state/workspace';
import { withPermission } from '../state/workspace-files';
import { initialState, settledOn, type EditorState } from './editor-state';
import { followFlags } from './flags';
import { followImages, sourceChanged } from './follow-images';
import type { PagePicture } from './page-pictures';
import { followInPreview } from './preview-link';

/** A drag: any number of updates that end as one undo step, or as none. */
export interface AtlasGesture {
  before: Atlas;
  update(atlas: Atlas): void;
  commit(): void;
  cancel(): void;
}

const MOST_REGIONS_LIVE = 500;

export class AtlasDocument extends ValueDocument<Atlas> {
  readonly kind = 'atlas';
  readonly editor;
  /** The background that was last made transparent, to do it again when the sheet changes. */
  keyedOut?: Background;
  #stops: (() => void)[] = [];
  #dragging = false;
  #serialized?: { atlas: Atlas; path: string; written: ReturnType<typeof serializeAtlas> };

  constructor(path: string, atlas: Atlas) {
    super(path, atlas);
    this.editor = createStore<EditorState>(() => initialState(atlas));
    this.content.subscribe(() => this.#dragging || this.#settle());
    // Not before it has a tab: a second document for a file that is already open is thrown away unused.
    const stopWaiting = useWorkspace.subscribe(({ documents }) => {
      if (!documents.includes(this)) return;
      stopWaiting();
      this.#stops = [followImages(this), followFlags(this), followInPreview(this)];
    });
    this.#stops = [stopWaiting];
  }

  get state(): EditorState {
    return this.editor.getState();
  }

  set(state: Partial<EditorState>): void {
    this.editor.setState(state);
  }

  pictureOf(page: number): PagePicture | undefined {
    const picture = this.state.pictures.get(this.value.pages[page]?.image);
    return picture instanceof Error ? undefined : picture;
  }

  /** The pages at the size that their images have now, which no undo changes. */
  get pages(): Page[] {
    return this.value.pages.map((page, index) => {
      const { width, height } = this.pictureOf(index)?.image ?? page;
      return { ...page, width, height };
    });
  }

  get page(): Page {
    return this.pages[this.state.page];
  }

  /** The content, as it is to be written. */
  get atlas(): Atlas {
    return { ...this.state.settled, pages: this.pages };
  }

  /** What the inspector and the preview show. They follow a drag as it goes, unless the atlas is large. */
  get shown(): Atlas {
    return this.value.regions.length <= MOST_REGIONS_LIVE ? this.value : this.state.settled;
  }

  get selected(): Region[] {
    const { selection } = this.state;
    return selection.size === 0 ? [] : this.value.regions.filter(({ id }) => selection.has(id));
  }

  get animation(): Animation | undefined {
    return this.value.animations[this.state.animation ?? -1];
  }

  /** Set by the canvas while it is on screen. */
  focusCanvas = (): void => {};

  select(ids: Iterable<number>): void {
    this.set({ selection: new Set(ids) });
  }

  /** One undo step. */
  change(change: (atlas: Atlas) => Atlas, mergeKey?: string): void {
    this.replace(change(this.value), mergeKey);
  }

  beginDrag(): AtlasGesture {
    const gesture = this.beginGesture();
    this.#dragging = true;
    const ending = (end: () => void) => (): void => {
      end();
      this.#dragging = false;
      this.#settle();
      this.changed();
    };
    return {
      before: this.value,
      update: gesture.replace,
      commit: ending(gesture.commit),
      cancel: ending(gesture.cancel),
    };
  }

  override version(): Atlas {
    return this.state.settled;
  }

  /** Drafts, and those who read this file, hear of a drag when it ends. */
  protected override changed(): void {
    if (!this.#dragging) super.changed();
  }

  #settle(): void {
    if (this.state.settled !== this.value) this.set(settledOn(this.state, this.value));
  }

  #written(path: string): ReturnType<typeof serializeAtlas> {
    const { settled: atlas } = this.state;
    if (this.#serialized?.atlas !== atlas || this.#serialized.path !== path) {
      this.#serialized = { atlas, path, written: serializeAtlas(this.atlas, path) };
    }
    return this.#serialized.written;
  }

  /** Called when a page's image turns out to have another size than the file says. */
  pageResized(): void {
    this.#serialized = undefined;
    if (this.status.getState().stamp !== null) this.markUnsaved();
  }

  override async prepareSave(path: string): Promise<void> {
    if (!/\.json$/i.test(path)) throw new InputError(path, 'is not a .json name; other formats are written by Export');
    const { atlas, pages } = await readyToSave(this.atlas, path, hostFiles);
    if (pages.length === 0) return;
    await withPermission(() => writeHostFiles(pages));
    this.change(() => atlas);
    notify(
      `JSON turns frames the other way, so they now lie on ${pages.map((page) => basename(page.path)).join(', ')}.`,
    );
  }

  text(path = this.path): string {
    return this.#written(path).files[0].content;
  }

  /** Only Save asks for these, so this is also where it tells what it had to change. */
  override companions(path: string): { path: string; content: string }[] {
    const { files, notices } = this.#written(path);
    for (const notice of notices) notify(notice, 'warning');
    return files.slice(1);
  }

  override textAheadOfDisk(path: string): string | undefined {
    if (!this.atRisk && this.status.getState().stamp !== null) return undefined;
    if (path !== this.path && (this.value.pages.length === 1 || !path.endsWith('.json'))) return undefined;
    return this.#written(this.path).files.find((file) => file.path === path)?.content;
  }

  async replaceText(text: string): Promise<void> {
    const { atlas, format, sources } = await withPermission(() => loadAtlas(this.path, hostFiles, { text }));
    // Taking it over would let Save rewrite it as a JSON hash.
    if (format !== 'json')
      throw new InputError(this.path, 'is now in another format; close this tab and open it again');
    this.ownFiles = sources;
    this.change(() => atlas);
  }

  /** The model itself: the file's format cannot hold two regions of one name. */
  override draft(): string {
    return JSON.stringify(this.state.settled);
  }

  /** The document was made from the draft. */
  override restoreDraft(): void {}

  override sourceChanged(): Promise<void> {
    return sourceChanged(this);
  }

  override dispose(): void {
    for (const stop of this.#stops) stop();
  }
}
