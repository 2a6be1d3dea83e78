import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'pathe';
import { realPath } from '../access';
import { isRunning } from '../processes';

/*
 * A job's new files wait beside their targets as `.fragsheet-JOB-N.new`. Once all are there, a journal,
 * `.fragsheet-JOB.swap`, lists their names: from then on the job counts as done, and whoever finds the journal finishes
 * it. A journal holds bare names and moves only that job's waiting files, so it cannot reach outside its folder.
 */

const SCRATCH = /^\.fragsheet-((\d+)-[a-z\d]+)(?:-\d+)?\.(new|old|list|swap)$/;
const MOST_JOURNAL_BYTES = 64 * 1024 * 1024;
/** A file written this long after the journal is someone's later work, and stays. */
const LATER_MS = 2000;
/** Process ids are used again, so a living owner is not believed for ever. */
const ABANDONED_MS = 60 * 60 * 1000;

export function newJobId(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2)}`;
}

/** `target` has its links resolved: a rename cannot cross from one disk to another. */
export function scratchBeside(target: string, job: string, index: number, kind: 'new' | 'old'): string {
  return join(dirname(target), `.fragsheet-${job}-${index}.${kind}`);
}

export function journalPath(folder: string, job: string, kind: 'list' | 'swap'): string {
  return join(folder, `.fragsheet-${job}.${kind}`);
}

/** Writes the list of a folder's files, by their index in the job. Renaming it to `swap` commits the job. */
export function draftJournal(
  folder: string,
  job: string,
  files: readonly { path: string; index: number; replaces: boolean }[],
): void {
  const entries = files.map(({ path, index }) => [index, basename(path)]);
  writeFileSync(journalPath(folder, job, 'list'), JSON.stringify(entries), {
    flag: 'wx',
    flush: files.some(({ replaces }) => replaces),
  });
}

function isEntry(entry: unknown): entry is [number, string] {
  if (!Array.isArray(entry) || !Number.isInteger(entry[0]) || entry[0] < 0) return false;
  return typeof entry[1] === 'string' && !/^\.{0,2}$|[/\\\0]|^[a-z]:$/i.test(entry[1]);
}

function entriesOf(journal: string): [number, string][] {
  const stats = statSync(journal);
  if (!stats.isFile() || stats.size > MOST_JOURNAL_BYTES) return [];
  const text = readFileSync(journal, 'utf8');
  try {
    return JSON.parse(text).filter(isEntry);
  } catch {
    return [];
  }
}

/** Safe while the job's own process is still swapping: each file is moved once, by whichever comes first. */
function finish(folder: string, job: string): void {
  const journal = journalPath(folder, job, 'swap');
  const committed = statSync(journal).mtimeMs;
  const changedAt = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  for (const [index, name] of entriesOf(journal)) {
    const target = realPath(join(folder, name));
    const waiting = scratchBeside(target, job, index, 'new');
    const isOvertaken = (changedAt(target) ?? 0) > committed + LATER_MS;
    if (changedAt(waiting) !== undefined && !isOvertaken) renameSync(waiting, target);
  }
  rmSync(journal, { force: true });
}

/**
 * Finishes any swap in this folder that a kill cut short, and removes what dead jobs left. It never fails: a folder
 * that cannot be written to can still be read, and is put right once it can.
 */
export function recoverFolder(folder: string): void {
  try {
    const found = readdirSync(folder).flatMap((name) => {
      const match = name.startsWith('.fragsheet-') && SCRATCH.exec(name);
      return match ? [{ path: join(folder, name), job: match[1], owner: Number(match[2]), kind: match[3] }] : [];
    });
    for (const { job, kind } of found) if (kind === 'swap') finish(folder, job);
    for (const { path, owner } of found) {
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? Date.now());
      if (!isRunning(owner) || age > ABANDONED_MS) rmSync(path, { force: true });
    }
  } catch {
    // The journal stays for the next reader.
  }
}
