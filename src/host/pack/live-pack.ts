import { basename } from 'pathe';
import { fileKind } from '../../core/file-kinds';
import type { PackJob } from '../../core/pack/settings';
import type { PackProgress, PackSummary } from '../../core/pack/summary';
import { isFolder } from '../read';
import { createWatcher } from '../watcher';
import type { Packer } from './packer';
import { isHidden } from './sources';

export interface LivePackEvents {
  progress?(progress: PackProgress): void;
  /** A draft has the final pixels and data. Its pages are then compressed as a fresh pack would, and this is called again. */
  packed(summary: PackSummary, isDraft: boolean): void;
  failed(error: unknown): void;
}

/** Gives the job for each run. `depend` names a file that the job itself comes from. */
export type JobSource = (depend: (path: string) => void) => PackJob | Promise<PackJob>;

/** Packs again whenever a source changes. A failed run leaves the earlier output, and the watch goes on. */
export class LivePack {
  readonly #packer: Packer;
  readonly #jobSource: JobSource;
  readonly #events: LivePackEvents;
  readonly #stopped: AbortSignal;
  readonly #watch: (paths: readonly string[]) => void;
  readonly #sources = new Set<string>();
  #pages = new Set<string>();
  #run = new AbortController();
  #restart: NodeJS.Timeout | undefined;

  constructor(packer: Packer, jobSource: JobSource, events: LivePackEvents, stopped: AbortSignal) {
    this.#packer = packer;
    this.#jobSource = jobSource;
    this.#events = events;
    this.#stopped = stopped;
    this.#watch = createWatcher((path) => this.#onChange(path), stopped);
    stopped.addEventListener('abort', () => this.cancel());
  }

  /** Takes over from any run under way. */
  async repack(): Promise<void> {
    this.cancel();
    if (this.#stopped.aborted) return;
    const { signal } = (this.#run = new AbortController());
    const depend = (path: string): void => {
      this.#sources.add(path);
      this.#watch([path]);
    };
    const progress = (state: PackProgress): void => {
      if (!signal.aborted) this.#events.progress?.(state);
    };
    try {
      const planned = await this.#packer.plan(await this.#jobSource(depend), { signal, depend, progress });
      const { isDraft, ...summary } = await this.#packer.write(planned, { signal, progress }, this.#pages.size > 0);
      this.#pages = new Set(summary.atlases.flatMap(({ pages }) => pages.map(({ image }) => image)));
      this.#events.packed(summary, isDraft);
      if (isDraft) this.#events.packed(await this.#packer.write(planned, { signal }), false);
    } catch (error) {
      if (!signal.aborted) this.#events.failed(error);
    }
  }

  /** Ends the run under way before it writes anything more. */
  cancel(): void {
    clearTimeout(this.#restart);
    this.#run.abort();
  }

  #onChange(path: string): void {
    const mayBeSprites =
      !isHidden(basename(path)) && !this.#pages.has(path) && (fileKind(path) === 'image' || isFolder(path));
    if (!mayBeSprites && !this.#sources.has(path)) return;
    this.cancel();
    // Files that change together, as in a checkout, make one run.
    this.#restart = setTimeout(() => void this.repack());
  }
}
