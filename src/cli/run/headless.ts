import type { Browser, Page } from 'playwright-core';
import { InputError, messageOf } from '../../core/errors';
import type { OutputFile } from '../../core/files';
import type { Access } from '../../host/access';
import { browserOptions } from '../../host/browser';
import { createHost, type Host } from '../../host/host';
import { fromOutcome, type Outcome } from '../../protocol/failure';
import { PROGRESS_PREFIX, RESULT_PATH, type HeadlessPage } from '../../protocol/headless';
import { startServer, type RunningServer } from '../../server/server';

type Answer<Name extends keyof HeadlessPage> =
  Awaited<ReturnType<HeadlessPage[Name]>> extends Outcome<infer Value> ? Value : never;

export interface Deadline {
  /** The file that the error names. */
  file: string;
  seconds: number;
  /** The time starts again with each frame. */
  perFrame?: boolean;
}

async function launch(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch(browserOptions()).catch((error: unknown) => {
    const cause = messageOf(error)
      .split('\n')[0]
      .replace(/^browserType\.launch: /, '');
    throw new Error(`this needs Chrome, Edge or Chromium; install one, or name it in FRAGSHEET_BROWSER (${cause})`);
  });
}

/** The engine in a browser with no window, reading files through a host of its own. */
export class Headless {
  /** What `render` has posted back. */
  readonly results: OutputFile['content'][] = [];
  onProgress: (framesDone: number) => void = () => {};
  readonly #server: Promise<RunningServer>;
  #browser?: Promise<Browser>;
  #page?: Promise<Page>;
  #timer?: NodeJS.Timeout;
  #perFrame = false;

  constructor(access: Access) {
    const host = createHost(access);
    this.#server = startServer({ ...host, fetch: (request) => this.#respond(request, host) });
  }

  /** A browser that runs out of time or fails is closed, and the next call starts another. */
  async call<Name extends keyof HeadlessPage>(
    name: Name,
    request: Parameters<HeadlessPage[Name]>[0],
    { file, seconds, perFrame = false }: Deadline,
  ): Promise<Answer<Name>> {
    const page = await (this.#page ??= this.#open());
    const late = new Promise<never>((_, reject) => {
      const reason = `timed out after ${seconds} s; the shader may be too heavy for this size, or --timeout too short`;
      this.#timer = setTimeout(() => reject(new InputError(file, reason)), seconds * 1000);
    });
    this.#perFrame = perFrame;
    // As text, because Playwright's own encoding of a large scene takes longer than drawing it.
    const answer = page.evaluate<Outcome>(`fragsheetHeadless.${name}(${JSON.stringify(request)})`);
    const outcome = await Promise.race([answer, late])
      .catch(async (error: unknown) => {
        await this.#closeBrowser();
        throw error instanceof InputError ? error : new InputError(file, 'the browser crashed while working on it');
      })
      .finally(() => clearTimeout(this.#timer));
    if ('failure' in outcome && outcome.failure.file === undefined) {
      await this.#closeBrowser();
      throw new InputError(file, outcome.failure.reason);
    }
    return fromOutcome(outcome) as Answer<Name>;
  }

  async close(): Promise<void> {
    await this.#closeBrowser();
    (await this.#server).close();
  }

  async #open(): Promise<Page> {
    const page = await (await (this.#browser = launch())).newPage();
    page.on('console', (message) => {
      if (!message.text().startsWith(PROGRESS_PREFIX)) return;
      if (this.#perFrame) this.#timer?.refresh();
      this.onProgress(Number(message.text().slice(PROGRESS_PREFIX.length)));
    });
    await page.goto((await this.#server).url.replace('/?', '/headless.html?'));
    return page;
  }

  async #closeBrowser(): Promise<void> {
    const browser = await this.#browser?.catch(() => undefined);
    this.#browser = this.#page = undefined;
    await browser?.close();
  }

  async #respond(request: Request, host: Host): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname !== `/${RESULT_PATH}`) return host.fetch(request);
    const data = new Uint8Array(await request.arrayBuffer());
    const [width, height] = [Number(searchParams.get('width')), Number(searchParams.get('height'))];
    this.results.push(width > 0 ? { width, height, data } : data);
    return new Response(null, { status: 204 });
  }
}
