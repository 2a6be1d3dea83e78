import type { OutputFile } from '../../../core/files';
import type { RenderJob } from '../../../core/project/show';
import { runJob } from '../../state/notices';
import { engine, progressListeners } from '../driver';
import { excused } from '../health';

/** Draws off screen, with a progress bar and Cancel. Gives undefined if it was cancelled. */
export function renderOffline(title: string, job: RenderJob): Promise<OutputFile['content'][] | undefined> {
  return runJob(title, async (progress, cancelled) => {
    const id = crypto.randomUUID();
    const api = engine();
    progressListeners.set(id, (framesDone) => progress(framesDone / job.frames));
    try {
      return await new Promise<OutputFile['content'][]>((resolve, reject) => {
        // Not waiting for the worker's answer keeps Cancel working when it is stuck.
        cancelled.addEventListener('abort', () => {
          void api.cancel(id);
          resolve([]);
        });
        excused(api.render(id, job)).then(resolve, reject);
      });
    } finally {
      progressListeners.delete(id);
    }
  });
}
