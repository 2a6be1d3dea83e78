import { createBirpc } from 'birpc';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Host } from '../../src/host/host';
import type { Channel, HostEnd, WindowEnd } from '../../src/protocol/api';
import { fromOutcome } from '../../src/protocol/failure';
import { startServer } from '../../src/server/server';

function windowOn(
  channel: Channel,
  fetchBytes: (path: string, query: string, init?: RequestInit) => Promise<Response>,
) {
  const changes: unknown[] = [];
  const rpc = createBirpc<HostEnd, WindowEnd>(
    { notify: (_name, [path]) => void changes.push(path) },
    { ...channel, timeout: -1 },
  );
  const call = async <Result>(name: string, input?: unknown) => fromOutcome(await rpc.call(name, input)) as Result;
  return { call, changes, fetchBytes };
}

export async function connectTo(address: string) {
  const url = new URL(address);
  const socket = new WebSocket(`ws://${url.host}/rpc${url.search}`);
  await once(socket, 'open');
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', resolve));
  const channel: Channel = {
    post: (message) => socket.send(JSON.stringify(message)),
    on: (listener) => void socket.on('message', (data: Buffer) => listener(JSON.parse(data.toString()))),
  };
  return {
    closed,
    ...windowOn(channel, (path, query, init) => fetch(`${url.origin}/${path}${url.search}&${query}`, init)),
  };
}

/** The two ways in which a window reaches a host. */
export const transports = {
  async server(host: Host) {
    const server = await startServer(host);
    onTestFinished(() => server.close());
    return connectTo(server.url);
  },

  /** As Electron's IPC and `protocol.handle` carry it: structured clones, and requests without a socket. */
  async desktop(host: Host) {
    const { port1, port2 } = new MessageChannel();
    const channelOf = (port: typeof port1): Channel => ({
      post: (message) => port.postMessage(message),
      on: (listener) => void port.on('message', listener),
    });
    const gone = new AbortController();
    host.connect(channelOf(port1), gone.signal);
    onTestFinished(() => {
      gone.abort();
      port1.close();
    });
    return windowOn(channelOf(port2), (path, query, init) =>
      host.fetch(new Request(`app://fragsheet/${path}?${query}`, init)),
    );
  },
};
