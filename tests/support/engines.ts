import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lookup } from 'mrmime';
import { join } from 'pathe';
import { chromium, type Page } from 'playwright-core';
import type { RgbaImage } from '../../src/core/image/image';
import { browserOptions } from '../../src/host/browser';
import { readPng, repository } from './files';

/** Each sets a global: `PIXI` or `Phaser`. */
const scripts = {
  pixi: 'pixi.js/dist/pixi.min.js',
  phaser3: 'phaser3/dist/phaser.min.js',
  phaser4: 'phaser/dist/phaser.min.js',
};

export type Engine = keyof typeof scripts;

async function serveFolder(folder: string) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? '/', 'http://127.0.0.1').pathname);
    const content =
      path === '/'
        ? Promise.resolve('<!doctype html><body style="margin:0">')
        : readFile(join(folder, join('/', path)));
    content.then(
      (body) => response.writeHead(200, { 'content-type': lookup(path) ?? 'text/html' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** One Chromium for running games' engines, as installed from npm, on what we write. */
export async function launchEngines() {
  const browser = await chromium.launch(browserOptions());
  return {
    close: () => browser.close(),
    /** Runs `use` on a blank page that has the engine loaded and `folder` as its root. An uncaught error fails it. */
    async withPage<Result>(folder: string, engine: Engine | undefined, use: (page: Page) => Promise<Result>) {
      const server = await serveFolder(folder);
      const page = await browser.newPage();
      try {
        const crashed = new Promise<never>((_, reject) => page.on('pageerror', reject));
        await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
        if (engine) await page.addScriptTag({ path: `${repository}/node_modules/${scripts[engine]}` });
        return await Promise.race([use(page), crashed]);
      } finally {
        await page.close();
        server.close();
      }
    },
  };
}

/** The pixels of a canvas on the page, with straight alpha. A WebGL one needs `preserveDrawingBuffer`. */
export async function canvasPixels(page: Page, selector = 'canvas'): Promise<RgbaImage> {
  const url = await page.$eval(selector, (canvas) => (canvas as HTMLCanvasElement).toDataURL());
  return readPng(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'));
}
