import { app, type WebContents } from 'electron';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';

export const SMOKE_TEST_FLAG = '--smoke-test';

const PATIENCE_MS = 90_000;

const EDITOR_AND_PICTURE_SHOWN = `new Promise((resolve) => setInterval(() => {
  if (document.querySelector('.view-line') && document.querySelector('[data-testid=preview][data-drawn=true]')) resolve();
}, 100))`;

/** Makes this a first launch that exits with 0 once the sample is in the editor and drawn, else with 1. */
export function startSmokeTest(): (ready: WebContents) => void {
  process.env.FRAGSHEET_HOME = mkdtempSync(join(app.getPath('temp'), 'fragsheet-smoke-'));
  const finish = (code: number, message: string): void => {
    clearTimeout(giveUp);
    console.log(`Smoke test ${message}`);
    app.exit(code);
  };
  const giveUp = setTimeout(() => finish(1, 'failed: the sample was not drawn in time'), PATIENCE_MS);
  return (ready) => void ready.executeJavaScript(EDITOR_AND_PICTURE_SHOWN).then(() => finish(0, 'passed'));
}
