import { writeFileSync } from 'atomically';
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { draftSchema, type Draft } from '../protocol/session';
import { fileError } from './file-errors';
import { isRunning } from './processes';
import { userDataPath } from './user-data';

const openWindows = new Set<string>();

function isAbandoned(fileName: string): boolean {
  const [processId, window] = fileName.split('_');
  return Number(processId) === process.pid ? !openWindows.has(window) : !isRunning(Number(processId));
}

/** One window's unsaved work. A draft's file name holds its owner, so two windows on one file keep both. */
export class Drafts {
  readonly #window = randomUUID();
  readonly #folder = userDataPath('drafts');

  constructor(closed: AbortSignal) {
    openWindows.add(this.#window);
    closed.addEventListener('abort', () => openWindows.delete(this.#window));
  }

  #fileFor(path: string): string {
    return `${this.#folder}/${process.pid}_${this.#window}_${createHash('sha1').update(path).digest('hex')}.json`;
  }

  keep(draft: Draft): void {
    try {
      // Written often while typing, so no fsync: it must outlive the process, not the power.
      writeFileSync(this.#fileFor(draft.path), JSON.stringify(draft), { fsync: false, mode: 0o600, timeout: 0 });
    } catch (error) {
      throw fileError(this.#folder, error);
    }
  }

  drop(path: string): void {
    rmSync(this.#fileFor(path), { force: true });
  }

  /** Takes over what closed windows left. A second draft of one file waits for the next launch. */
  adopt(): Draft[] {
    const adopted = new Map<string, Draft>();
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    } catch {
      return [];
    }
    for (const name of readdirSync(this.#folder).filter((file) => file.endsWith('.json') && isAbandoned(file))) {
      try {
        const draft = draftSchema.parse(JSON.parse(readFileSync(`${this.#folder}/${name}`, 'utf8')));
        if (adopted.has(draft.path)) continue;
        renameSync(`${this.#folder}/${name}`, this.#fileFor(draft.path));
        adopted.set(draft.path, draft);
      } catch {
        // Another window took it first, or it is damaged: either way it is not ours to remove.
      }
    }
    return [...adopted.values()];
  }
}
