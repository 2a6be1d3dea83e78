import { create } from 'zustand';
import { messageOf } from '../../core/errors';

export interface Notice {
  id: number;
  tone: 'info' | 'warning' | 'error' | 'job';
  message: string;
  /** 0..1, for a job that knows it. */
  progress?: number;
  action?: { title: string; run(): void };
}

const INFO_MS = 6000;
let lastId = 0;

export const useNotices = create<readonly Notice[]>(() => []);

export function dismiss(id: number): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}

/** Plain information fades; warnings and errors stay until they are dismissed. */
export function notify(message: string, tone: Notice['tone'] = 'info', action?: Notice['action']): number {
  const id = ++lastId;
  const isRepeat = (notice: Notice): boolean => notice.message === message && tone !== 'job';
  useNotices.setState(
    (notices) => [...notices.filter((notice) => !isRepeat(notice)), { id, tone, message, action }],
    true,
  );
  if (tone === 'info') setTimeout(() => dismiss(id), INFO_MS);
  return id;
}

export function reportError(error: unknown): void {
  notify(messageOf(error), 'error');
}

/** For event handlers: runs work, and shows its failure. */
export function attempt(work: () => unknown): void {
  void (async () => work())().catch(reportError);
}

/** Runs a long job with a progress bar and Cancel. Gives undefined if it was cancelled. */
export async function runJob<Result>(
  title: string,
  work: (progress: (fraction: number) => void, cancelled: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const cancel = new AbortController();
  const id = notify(title, 'job', { title: 'Cancel', run: () => cancel.abort() });
  const setProgress = (progress: number): void =>
    useNotices.setState(
      (notices) => notices.map((notice) => (notice.id === id ? { ...notice, progress } : notice)),
      true,
    );
  try {
    const result = await work(setProgress, cancel.signal);
    return cancel.signal.aborted ? undefined : result;
  } catch (error) {
    if (cancel.signal.aborted) return undefined;
    throw error;
  } finally {
    dismiss(id);
  }
}
