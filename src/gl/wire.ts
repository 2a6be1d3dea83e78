import type { FileSource, OutputFile } from '../core/files';
import type { RgbaImage } from '../core/image/image';
import type { Outcome } from '../protocol/failure';
import type { EngineApi, EngineEvents } from './api';

/** The two ends of the worker's connection. Failures travel as data, so that they keep their class. */
export interface WorkerEnd {
  call(name: keyof EngineApi, parameters: unknown[]): Promise<Outcome>;
}

export interface PageEnd {
  notify(name: keyof EngineEvents, details: unknown[]): void;
  readFile(method: keyof FileSource, path: string): Promise<Outcome>;
  /** The folder that holds `samples`. */
  resources(): Promise<string>;
}

export const BACKDROP = 'samples/backdrop.png';

/** The canvas and the pixels in a message, which move to the other thread and are not copied. */
export function transferablesIn({ a: call, r: outcome }: { a?: unknown[]; r?: { value?: unknown } }): Transferable[] {
  const items = [call?.[1], outcome?.value].flat() as (OutputFile['content'] | OffscreenCanvas | undefined)[];
  return items.flatMap((item): Transferable[] => {
    if (item instanceof OffscreenCanvas) return [item];
    const bytes = item instanceof Uint8Array ? item : (item as RgbaImage | undefined)?.data;
    return bytes instanceof Uint8Array && bytes.byteLength === bytes.buffer.byteLength
      ? [bytes.buffer as ArrayBuffer]
      : [];
  });
}

/** An object whose every method goes to one function. */
export function forwarding<Methods extends object>(
  send: (name: keyof Methods, parameters: never[]) => unknown,
): Methods {
  return new Proxy({} as Methods, {
    get:
      (_, name) =>
      (...parameters: never[]) =>
        send(name as keyof Methods, parameters),
  });
}
