import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { fragsheet } from '../support/cli';
import { paint, tempFolder } from '../support/files';
import { serve } from '../support/serve';

const folder = tempFolder({ 'a.png': paint(1, 1, () => [1, 2, 3, 4]) });
let server: Awaited<ReturnType<typeof serve>>;
let url: URL;

beforeAll(async () => {
  server = await serve(folder);
  url = new URL(server.url);
});
afterAll(() => server.kill());

async function status(path: string, headers = {}) {
  const [response] = await once(request({ host: url.hostname, port: url.port, path, headers }).end(), 'response');
  response.resume();
  return response.statusCode;
}

function opens(query: string, headers = {}) {
  const socket = new WebSocket(`ws://${url.host}/rpc${query}`, { headers });
  return once(socket, 'open').then(
    () => (socket.close(), true),
    () => false,
  );
}

describe('fragsheet serve', () => {
  test('listens on loopback, with a new token each launch', async () => {
    const second = await serve(folder);
    await second.kill();
    expect(url.hostname).toBe('127.0.0.1');
    expect(url.searchParams.get('token')).toMatch(/^[\da-f]{48}$/);
    expect(new URL(second.url).search).not.toBe(url.search);
  });

  test('needs the token for the page, for files and for the socket', async () => {
    const image = `path=${folder}/a.png`;
    expect([
      await status(`/${url.search}`),
      await status(`/bytes/image${url.search}&${image}`),
      await opens(url.search),
    ]).toEqual([200, 200, true]);
    for (const query of ['?', '?token=', `?token=${'0'.repeat(48)}`, `?token=${encodeURIComponent('é'.repeat(48))}`]) {
      expect([await status(`/${query}`), await status(`/bytes/image${query}&${image}`), await opens(query)]).toEqual([
        403,
        403,
        false,
      ]);
    }
    expect(await status(`/assets/../bytes/image?${image}`)).toBe(403);
  });

  test.each([
    { host: 'rebound.example' },
    { origin: 'https://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
  ])('refuses %o even with the token', async (headers) => {
    expect([await status(`/${url.search}`, headers), await opens(url.search, headers)]).toEqual([403, false]);
  });

  test.each([
    ['/../main/cli.js', 404],
    ['/..%2fmain%2fcli.js', 404],
    ['/assets/..%5c..%5cmain%5ccli.js', 404],
    ['/%2e%2e/%2e%2e/package.json', 400],
  ])('serves nothing but the built window at %s', async (path, refusal) =>
    expect(await status(path + url.search)).toBe(refusal),
  );

  test('outlives messages that make no sense', async () => {
    const socket = new WebSocket(`ws://${url.host}/rpc${url.search}`);
    await once(socket, 'open');
    for (const message of ['null', '[]', '{"t":"s","i":"1"}', '{"t":"q","i":"1","m":"constructor","a":[]}', '{'])
      socket.send(message);
    expect((await once(socket, 'close'))[0]).toBe(1007);
    expect(await opens(url.search)).toBe(true);
  });

  test('names a port in use and a missing path', async () => {
    expect(await fragsheet(['serve', '--no-open', '--port', url.port])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`port ${url.port} is in use`),
    });
    expect(await fragsheet(['serve', '--no-open', 'nowhere.frag'])).toMatchObject({
      code: 1,
      stderr: 'error: nowhere.frag: no such file or folder\n',
    });
    expect((await fragsheet(['serve', '--port', 'x'])).code).toBe(2);
  });
});
