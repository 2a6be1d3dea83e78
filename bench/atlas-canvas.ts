// Main-thread work a frame while panning, zooming and dragging, with 10,000 regions on an 8192x8192 page.
import { rmSync } from 'node:fs';
import { chromium, type Page } from 'playwright-core';
import { browserOptions } from '../src/host/browser';
import { tempFolder } from '../tests/support/files';
import { serve } from '../tests/support/serve';
import { report } from './support/report';
import { blobSheet } from './support/sheets';

const FRAMES = 60;

const { image, rects } = blobSheet(8192, 100);
const frames = rects.map(({ x, y, width, height }, index) => [
  `blob_${index}`,
  { frame: { x, y, w: width, h: height } },
]);
const atlas = JSON.stringify({ frames: Object.fromEntries(frames), meta: { image: 'sheet.png' } });
const folder = tempFolder({ 'sheet.png': image, 'sheet.json': atlas });

const nextFrame = (page: Page) => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

/** The main thread's CPU time for each step and the frame that shows it: events, React, layout and painting. */
async function measure(page: Page, name: string, step: (index: number) => Promise<void>) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'TaskDuration')!.value;
  const times = [];
  for (let index = 0; index < FRAMES; index++) {
    const before = await busy();
    await step(index);
    await nextFrame(page);
    times.push(((await busy()) - before) * 1000);
  }
  await session.detach();
  const ours = times.sort((a, b) => a - b)[Math.floor(FRAMES * 0.95)];
  report({ name: `atlas canvas, ${name} (95th percentile)`, unit: 'ms a frame', ours, atMost: 16 });
}

async function measureAll(page: Page) {
  const canvas = page.locator('[aria-busy=false] > [data-testid=atlas]');
  await canvas.waitFor({ timeout: 120_000 });
  await page.getByText('too large for many').waitFor();
  const box = (await canvas.boundingBox())!;
  async function drag(name: string, button: 'left' | 'middle') {
    const [left, top, zoom] = (await canvas.getAttribute('data-view'))!.split(' ').map(Number);
    const middle = rects[5050];
    const [x, y] = [
      box.x + left + (middle.x + middle.width / 2) * zoom,
      box.y + top + (middle.y + middle.height / 2) * zoom,
    ];
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    await page.mouse.move(x + 5, y);
    await measure(page, name, (index) => page.mouse.move(x + 20 * Math.cos(index / 5), y + 20 * Math.sin(index / 5)));
    if (button === 'left') await page.getByRole('option', { name: 'blob_5050', selected: true }).waitFor();
    await page.keyboard.press('Escape');
    await page.mouse.up({ button });
  }
  await drag('panning with all 10,000 regions in view', 'middle');
  await drag('dragging one of them', 'left');
  await measure(page, 'zooming', (index) => page.mouse.wheel(0, index % 30 < 15 ? -100 : 100));
}

const server = await serve(`${folder}/sheet.json`);
const browser = await chromium.launch(browserOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.url);
  await measureAll(page);
} finally {
  await browser.close();
  await server.kill();
  rmSync(folder, { recursive: true });
}
