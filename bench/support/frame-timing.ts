import type { Page } from 'playwright-core';
import { addLiveEngine } from '../../tests/support/live-engine';
import type { startLiveEngine } from '../../tests/support/live-engine-page';
import { median } from './report';

/** Milliseconds a frame: in all, and leaving out the wait for the GPU. */
export interface Timing {
  frame: number;
  script: number;
}

declare global {
  /** In the page. Each draws frames back to back for a while, waiting for every one to be done. */
  var timeEngine: (engine: ReturnType<typeof startLiveEngine>) => Promise<Timing>;
  var timeDrawing: (gl: WebGL2RenderingContext, draw: (time: number) => void) => Promise<Timing>;
  var contenders: Record<'ours' | 'other', () => Promise<Timing>>;
}

const ROUNDS = 21;

export async function addTimers(page: Page) {
  await addLiveEngine(page);
  await page.evaluate(() => {
    const ROUND_MS = 400;
    const nextTask = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
    const waitForDisplay = requestAnimationFrame;

    function countWaits(gl: WebGL2RenderingContext) {
      const waited = { ms: 0 };
      gl.readPixels = (...parameters: unknown[]) => {
        const started = performance.now();
        Reflect.apply(WebGL2RenderingContext.prototype.readPixels, gl, parameters);
        waited.ms += performance.now() - started;
      };
      return waited;
    }

    globalThis.timeDrawing = async (gl, draw) => {
      const [waited, started] = [countWaits(gl), performance.now()];
      let frames = 0;
      for (; performance.now() - started < ROUND_MS; frames++) {
        draw(performance.now() / 1000);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        await nextTask();
      }
      const ms = performance.now() - started;
      return { frame: ms / frames, script: (ms - waited.ms) / frames };
    };

    globalThis.timeEngine = async ({ api, gl, next }) => {
      // The display's rate would hide any frame time below it.
      globalThis.requestAnimationFrame = (callback) => (callback(0), 0);
      const first = await next('drew', () => api.setPlaying(true));
      const [waited, started] = [countWaits(gl), performance.now()];
      let last = first;
      while (performance.now() - started < ROUND_MS) last = await next('drew', () => {});
      const [ms, frames, waitedMs] = [performance.now() - started, last.frame - first.frame, waited.ms];

      await next('drew', () => api.setPlaying(false));
      globalThis.requestAnimationFrame = waitForDisplay;
      // On a busy machine the preview draws fewer pixels, which is no fair race.
      if (first.scale < 1 || last.scale < 1) return { frame: Infinity, script: Infinity };
      return { frame: ms / frames, script: (ms - waitedMs) / frames };
    };
  });
}

/** Times the page's `contenders` by turns, and gives the medians. */
export async function race(page: Page) {
  const rounds = { ours: [] as Timing[], other: [] as Timing[] };
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of ['ours', 'other'] as const)
      rounds[side].push(await page.evaluate((name) => contenders[name](), side));
  }
  const middle = ([, ...warm]: Timing[]) => ({
    frame: median(warm.map(({ frame }) => frame)),
    script: median(warm.map(({ script }) => script)),
  });
  return { ours: middle(rounds.ours), other: middle(rounds.other) };
}
