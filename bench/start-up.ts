import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { browserOptions } from '../src/host/browser';
import { bin } from '../tests/support/cli';
import { repository, tempFolder } from '../tests/support/files';
import { serve } from '../tests/support/serve';
import { median, report } from './support/report';

function processTime(args: string[]) {
  const started = performance.now();
  spawnSync(process.execPath, args);
  return performance.now() - started;
}

const pairs = Array.from({ length: 31 }, () => [processTime([bin, '--help']), processTime(['-e', '0'])]);
report({
  name: 'fragsheet --help',
  unit: 'ms',
  ours: median(pairs.map(([ours]) => ours)),
  other: { name: 'node -e 0', value: median(pairs.map(([, bare]) => bare)) },
  atMost: 2,
});

const shader = `${repository}/shaders/ripple.frag`;

/** The same Monaco features, built by the same bundler, and nothing else. */
async function serveBareEditor() {
  const root = tempFolder({
    'index.html': '<body style="height:100vh;margin:0"><script type="module" src="./page.js"></script>',
  });
  const page = `import { monaco } from '${repository}/src/renderer/editor/monaco'; import value from '${shader}?raw';
    monaco.editor.create(document.body, { value, minimap: { enabled: false } }).focus();`;
  writeFileSync(`${root}/page.js`, page);
  const config = { root, configFile: false as const, logLevel: 'error' as const };
  await build({ ...config, worker: { format: 'es' } });
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
}

const browser = await chromium.launch(browserOptions());

/** From navigation, with a cold cache, to the first moment at which the focused editor shows text and the page is free. */
async function timeToType(url: string) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(`window.ready = new Promise((resolve) => {
    const look = () => document.querySelector('.monaco-editor.focused .view-line') ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
  })`);
  await page.goto(url);
  const elapsed = await page.evaluate<number>('ready');
  await page.close();
  return elapsed;
}

const [bare, studio] = [await serveBareEditor(), await serve(shader)];
const ours = [];
const floor = [];
for (let round = 0; round < 9; round++) {
  ours.push(await timeToType(studio.url));
  floor.push(await timeToType(bare.resolvedUrls!.local[0]));
}
report({
  name: 'window ready to type in',
  unit: 'ms',
  ours: median(ours),
  other: { name: 'a page with only Monaco', value: median(floor) },
  atMost: 1.5,
});
await Promise.all([browser.close(), bare.close(), studio.kill()]);
