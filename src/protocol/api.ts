import type { Outcome } from './failure';
import { fileMethods } from './files';
import { packMethods, type PackEvents } from './pack';
import { sessionMethods } from './session';
import { shellMethods, type ShellEvents } from './shell';

export const methods = { ...fileMethods, ...sessionMethods, ...packMethods, ...shellMethods };
export type Methods = typeof methods;

export interface HostEvents extends PackEvents, ShellEvents {
  /** A watched file, or an entry of a watched folder, was written, added or removed. */
  fileChanged(path: string): void;
}

export type Emit = <Name extends keyof HostEvents>(name: Name, ...details: Parameters<HostEvents[Name]>) => void;

/** The two ends of the connection, whichever transport carries it. */
export interface HostEnd {
  call(name: string, input: unknown): Promise<Outcome>;
}

export interface WindowEnd {
  notify(name: string, details: unknown[]): void;
}

export interface Channel {
  post(message: unknown): void;
  on(listener: (message: unknown) => void): void;
}
