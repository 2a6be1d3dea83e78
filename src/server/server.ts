import { getRequestListener } from '@hono/node-server';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { limits } from '../core/limits';
import { errorCode } from '../host/file-errors';
import type { Host } from '../host/host';

export interface RunningServer {
  /** The studio's address, token included. Other pages take the same query. */
  url: string;
  close(): void;
}

function isTrusted({ headers, socket, url = '/' }: IncomingMessage, token: string): boolean {
  // Another Host is DNS rebinding; another Origin is someone else's page.
  if (![`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`].includes(headers.host ?? '')) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  // Scripts and fonts are the same for everyone, and a browser asks for them without the query.
  if (/^\/assets\/[\w-][\w.-]*$/.test(url) && !headers.upgrade) return true;
  const given = Buffer.from(new URLSearchParams(url.split('?')[1]).get('token') ?? '');
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

function serveWindow(host: Host, socket: WebSocket): void {
  const gone = new AbortController();
  socket.on('close', () => gone.abort()).on('error', () => socket.terminate());
  const on = (listener: (message: unknown) => void): void => {
    socket.on('message', (data: Buffer) => {
      try {
        listener(JSON.parse(data.toString()));
      } catch {
        socket.close(1007, 'Not JSON');
      }
    });
  };
  host.connect({ post: (message) => socket.send(JSON.stringify(message)), on }, gone.signal);
}

/** Serves the host on loopback. Port 0 takes any free one. */
export async function startServer(host: Host, port = 0): Promise<RunningServer> {
  const token = randomBytes(24).toString('hex');
  const respond = getRequestListener((request) => host.fetch(request), { overrideGlobalObjects: false });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * limits.textFileBytes });
  const server = createServer((request, response) => {
    if (isTrusted(request, token)) void respond(request, response);
    else response.writeHead(403, { 'content-type': 'text/plain' }).end('Open the address that Fragsheet printed.\n');
  });
  server.on('upgrade', (request, stream, head) => {
    if (isTrusted(request, token)) sockets.handleUpgrade(request, stream, head, (socket) => serveWindow(host, socket));
    else stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw errorCode(error) === 'EADDRINUSE' ? new Error(`port ${port} is in use; choose another with --port`) : error;
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
