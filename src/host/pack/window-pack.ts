import { resolve } from 'pathe';
import { InputError } from '../../core/errors';
import type { PackJob } from '../../core/pack/settings';
import type { PackProgress } from '../../core/pack/summary';
import { toFailure } from '../../protocol/failure';
import type { PackState } from '../../protocol/pack';
import type { Access } from '../access';
import { isPackOutput } from './earlier-output';
import { LivePack } from './live-pack';
import { Packer } from './packer';

const PROGRESS_INTERVAL_MS = 50;

class WouldReplaceError extends InputError {
  constructor(file: string) {
    super(file, 'was written or edited by something other than a pack');
  }
}

/** The pack of one open project. It runs as soon as the project opens, so it replaces others' files only when told to. */
export class WindowPack {
  readonly #live: LivePack;
  readonly #report: (state: PackState) => void;
  readonly #stopped = new AbortController();
  #job: PackJob | undefined;
  #replaces = false;
  #lastProgress = { stage: '', at: 0 };

  constructor(access: Access, report: (state: PackState) => void, closed: AbortSignal) {
    this.#report = report;
    const packer = new Packer(access, {
      repeats: true,
      checkOutput: (path) => access.check(path),
      checkReplacing: (path) => this.#checkReplacing(path),
    });
    this.#live = new LivePack(
      packer,
      () => this.#job as PackJob,
      {
        progress: (progress) => this.#onProgress(progress),
        packed: (summary, isDraft) => {
          this.#replaces = false;
          report({ kind: 'packed', summary, isDraft });
        },
        failed: (error) =>
          report({ kind: 'failed', failure: toFailure(error), wouldReplace: error instanceof WouldReplaceError }),
      },
      this.#stopped.signal,
    );
    closed.addEventListener('abort', () => this.stop(), { signal: this.#stopped.signal });
    if (closed.aborted) this.stop();
  }

  start(job: PackJob, replace: boolean): void {
    this.#job = { ...job, inputs: job.inputs.map((path) => resolve(path)), output: resolve(job.output) };
    this.#replaces = replace;
    this.#report({ kind: 'running' });
    void this.#live.repack();
  }

  cancel(): void {
    this.#live.cancel();
    this.#report({ kind: 'cancelled' });
  }

  stop(): void {
    this.#stopped.abort();
  }

  #checkReplacing(path: string): void {
    if (!this.#replaces && !isPackOutput(path)) throw new WouldReplaceError(path);
  }

  #onProgress(progress: PackProgress): void {
    const now = performance.now();
    if (progress.stage === this.#lastProgress.stage && now - this.#lastProgress.at < PROGRESS_INTERVAL_MS) return;
    this.#lastProgress = { stage: progress.stage, at: now };
    this.#report({ kind: 'running', progress });
  }
}
