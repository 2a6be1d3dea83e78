import { createBirpc } from 'birpc';
import { z } from 'zod';
import { methods, type Channel, type Emit, type HostEnd, type Methods, type WindowEnd } from '../protocol/api';
import { toOutcome } from '../protocol/failure';
import type { Handlers } from '../protocol/method';
import type { shellMethods } from '../protocol/shell';
import type { Access } from './access';
import { appPath } from './app-paths';
import { handleBytes } from './bytes';
import { fileHandlers } from './handlers/files';
import { packHandlers } from './handlers/pack';
import { sessionHandlers } from './handlers/session';

const callSchema = z.object({ t: z.literal('q'), i: z.string(), m: z.literal('call'), a: z.array(z.unknown()).max(2) });

export interface Host {
  /** Serves one window until `closed` is aborted. */
  connect(channel: Channel, closed: AbortSignal, shell?: Handlers<typeof shellMethods>): Emit;
  fetch(request: Request): Promise<Response>;
}

function dispatch(handlers: Partial<Handlers<Methods>>, name: string, input: unknown): unknown {
  if (!Object.hasOwn(handlers, name)) throw new Error(`There is no method named ${name}.`);
  const method = name as keyof Methods;
  // JSON turns an absent argument into null.
  const parsed = methods[method].input.safeParse(input ?? undefined);
  if (!parsed.success) throw new Error(`Bad input for ${name}: ${z.prettifyError(parsed.error)}`);
  return (handlers[method] as (input: unknown) => unknown)(parsed.data);
}

/** `paths` are what the first window opens; `access` must already allow them. */
export function createHost(access: Access, paths: string[] = []): Host {
  access.allow(appPath('samples'));
  access.allow(appPath('shaders'));
  return {
    fetch: (request) => handleBytes(request, access),
    connect(channel, closed, shell) {
      const emit: Emit = (name, ...details) => {
        if (!closed.aborted) void window.notify.asEvent(name, details);
      };
      const connection = { access, emit, closed };
      const handlers = {
        ...fileHandlers(connection),
        ...sessionHandlers(connection, paths),
        ...packHandlers(connection),
        ...shell,
      };
      const window = createBirpc<WindowEnd, HostEnd>(
        { call: (name, input) => toOutcome(() => dispatch(handlers, name, input)) },
        {
          post: (message) => closed.aborted || channel.post(message),
          on: (listener) => channel.on((message) => callSchema.safeParse(message).success && listener(message)),
        },
      );
      return emit;
    },
  };
}
