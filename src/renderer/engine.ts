import { createBirpc } from 'birpc';
import type { FileSource } from '../core/files';
import type { EngineApi, EngineEvents } from '../gl/api';
import { forwarding, transferablesIn, type PageEnd, type WorkerEnd } from '../gl/wire';
import { fromOutcome, toOutcome } from '../protocol/failure';
import { launch } from './state/launch';

export type RemoteEngine = {
  [Name in keyof EngineApi]: (
    ...parameters: Parameters<EngineApi[Name]>
  ) => Promise<Awaited<ReturnType<EngineApi[Name]>>>;
};

export interface RunningEngine {
  api: RemoteEngine;
  /** The canvas is the worker's from then on. */
  attach(canvas: HTMLCanvasElement): void;
  /** Ends the worker. Calls that are still waiting give undefined. */
  stop(): void;
}

/** Starts the engine in a worker, where no shader can hold up typing. Images that `files` gives are moved there. */
export function startEngine(files: FileSource, events: EngineEvents): RunningEngine {
  const worker = new Worker(new URL('../gl/worker.ts', import.meta.url), { type: 'module' });
  const stopped = new AbortController();
  const rpc = createBirpc<WorkerEnd, PageEnd>(
    {
      notify: (name, details) => Reflect.apply(events[name], events, details),
      readFile: (method, path) => toOutcome<unknown>(() => files[method](path)),
      resources: async () => launch.resources,
    },
    {
      post: (message) => worker.postMessage(message, transferablesIn(message)),
      on: (listener) => worker.addEventListener('message', (event) => listener(event.data), { signal: stopped.signal }),
      timeout: -1,
    },
  );
  const api = forwarding<RemoteEngine>(async (name, parameters) => {
    try {
      return fromOutcome(await rpc.call(name, parameters));
    } catch (error) {
      if (!stopped.signal.aborted) throw error;
      return undefined;
    }
  });
  return {
    api,
    attach: (canvas) => void api.attach(canvas.transferControlToOffscreen()),
    stop() {
      stopped.abort();
      rpc.$close();
      worker.terminate();
    },
  };
}
