import { createBirpc } from 'birpc';
import { basename } from 'pathe';
import { messageOf } from '../../../core/errors';
import type { RgbaImage } from '../../../core/image/image';
import type { SliceSettings } from '../../../core/slice/settings';
import type { AtlasDocument } from '../document';
import type { Slicer } from './slice.worker';

export interface SliceSession {
  /** Puts the grid that the sheet suggests into the settings. */
  guess(): void;
  /** Resolves once `slices` matches the settings. */
  caughtUp(): Promise<void>;
  stop(): void;
}

/** `busy` while the preview is behind the settings; else why they give nothing, if they fail. */
export type SliceStatus = { busy: boolean; failure?: string };

/** Keeps `slices` in step with `sliceSettings`, in a worker. Settings that are overtaken are never worked out. */
export function startSlicing(
  document: AtlasDocument,
  image: RgbaImage,
  report: (status: SliceStatus) => void,
): SliceSession {
  const worker = new Worker(new URL('./slice.worker.ts', import.meta.url), { type: 'module' });
  const slicer = createBirpc<Slicer>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
      timeout: -1,
    },
  );
  let queue = Promise.resolve();
  let waiting = 0;
  let sliced: SliceSettings | undefined;

  function enqueue(work: () => Promise<void>): void {
    waiting++;
    report({ busy: true });
    queue = queue
      .then(work)
      .then(() => undefined, messageOf)
      .then((failure) => report({ busy: --waiting > 0, failure }));
  }

  async function slice(): Promise<void> {
    const settings = document.state.sliceSettings;
    if (!settings || settings === sliced) return;
    try {
      document.set({ slices: await slicer.slice(settings) });
      sliced = settings;
    } catch (error) {
      document.set({ slices: undefined });
      throw error;
    }
  }

  async function suggest(): Promise<void> {
    const suggested = await slicer.suggest(document.state.sliceSettings?.background);
    const before = document.state.sliceSettings;
    const { cell, count, margin, spacing } = suggested;
    document.set({ sliceSettings: before ? { ...before, cell, count, margin, spacing } : suggested });
  }

  void slicer.load(basename(document.page.image), image);
  const unsubscribe = document.editor.subscribe(
    (now, before) => now.sliceSettings !== before.sliceSettings && now.sliceSettings && enqueue(slice),
  );
  enqueue(document.state.sliceSettings ? slice : suggest);
  return {
    guess: () => enqueue(suggest),
    async caughtUp() {
      for (let awaited; awaited !== queue;) await (awaited = queue);
    },
    stop() {
      unsubscribe();
      worker.terminate();
      document.set({ slices: undefined, tool: document.state.tool === 'key' ? 'select' : document.state.tool });
    },
  };
}
