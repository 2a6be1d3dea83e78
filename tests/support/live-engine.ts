import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import type { startLiveEngine } from './live-engine-page';

declare global {
  var live: { startLiveEngine: typeof startLiveEngine };
}

let script: Promise<string> | undefined;

async function bundle() {
  const lib = { entry: `${import.meta.dirname}/live-engine-page.ts`, formats: ['iife' as const], name: 'live' };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  })) as Rolldown.RolldownOutput[];
  return `${output[0].code}; globalThis.live = live; globalThis.__name = (named) => named;`;
}

/** Gives a page `live.startLiveEngine`, built from the source. */
export async function addLiveEngine(page: Page) {
  await page.addScriptTag({ content: await (script ??= bundle()) });
}
