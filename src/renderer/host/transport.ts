import type { Channel } from '../../protocol/api';
import type { ShellBridge } from '../../protocol/bridge';

declare global {
  interface Window {
    fragsheetShell?: ShellBridge;
  }
}

const RETRY_MS = 1000;

/** Present in the desktop app only. */
export const shellBridge = window.fragsheetShell;

/** An address on the host, with this launch's token. */
export function hostUrl(path: string, query: Record<string, string> = {}): string {
  const url = new URL(path, location.href);
  const token = new URLSearchParams(location.search).get('token') ?? '';
  url.search = new URLSearchParams({ ...query, token }).toString();
  return url.href;
}

function socketChannel(connectionChanged: (connected: boolean) => void): Channel {
  let listener: (message: unknown) => void;
  let socket: WebSocket;
  let lost = false;
  const waiting: string[] = [];

  function connect(): void {
    socket = new WebSocket(hostUrl('rpc').replace('http', 'ws'));
    socket.onmessage = (event: MessageEvent<string>) => listener(JSON.parse(event.data));
    socket.onopen = () => {
      for (const message of waiting.splice(0)) socket.send(message);
      if (lost) connectionChanged(true);
      lost = false;
    };
    socket.onclose = () => {
      waiting.length = 0;
      if (!lost) connectionChanged(false);
      lost = true;
      setTimeout(connect, RETRY_MS);
    };
  }

  connect();
  return {
    on: (next) => (listener = next),
    post(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      else waiting.push(JSON.stringify(message));
    },
  };
}

export function openChannel(connectionChanged: (connected: boolean) => void): Channel {
  return shellBridge ? { post: shellBridge.post, on: shellBridge.listen } : socketChannel(connectionChanged);
}
