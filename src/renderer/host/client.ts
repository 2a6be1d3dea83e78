import { createBirpc } from 'birpc';
import type { HostEnd, HostEvents, Methods, WindowEnd } from '../../protocol/api';
import { fromOutcome } from '../../protocol/failure';
import type { InputOf, ResultOf } from '../../protocol/method';
import { openChannel } from './transport';

interface Events extends HostEvents {
  connectionChanged(connected: boolean): void;
}

type Listener = (...details: unknown[]) => void;

export const CONNECTION_LOST = 'The connection to Fragsheet is lost.';

const listeners = new Map<string, Set<Listener>>();
let connected = true;

function notify(name: string, details: unknown[]): void {
  for (const listener of listeners.get(name) ?? []) listener(...details);
}

const channel = openChannel((isUp) => {
  connected = isUp;
  if (!isUp) void rpc.$rejectPendingCalls(({ reject }) => reject(new Error(CONNECTION_LOST)));
  notify('connectionChanged', [isUp]);
});

// No timeout: a call may be waiting for a dialog or a long job.
const rpc = createBirpc<HostEnd, WindowEnd>({ notify }, { ...channel, timeout: -1 });

export async function callHost<Name extends keyof Methods>(
  name: Name,
  ...[input]: undefined extends InputOf<Methods[Name]> ? [] : [InputOf<Methods[Name]>]
): Promise<ResultOf<Methods[Name]>> {
  if (!connected) throw new Error(CONNECTION_LOST);
  return fromOutcome(await rpc.call(name, input)) as ResultOf<Methods[Name]>;
}

/** Returns the function that stops listening. */
export function onHostEvent<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void {
  const registered = listeners.get(name) ?? new Set();
  listeners.set(name, registered.add(listener as Listener));
  return () => void registered.delete(listener as Listener);
}

export const isConnected = (): boolean => connected;
