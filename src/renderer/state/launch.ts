import type { Launch } from '../../protocol/session';
import { callHost } from '../host/client';

/** What the host knew when this window opened. Modules that import it wait for the answer. */
export const launch: Launch = await callHost('launch');

/** What an earlier launch, or this one, stored under `key`. */
export function recall<Value>(key: string, fallback: Value): Value {
  return (launch.memory[key] as Value | undefined) ?? fallback;
}

/** For conveniences such as layout and recent files, so a failure to store one is not reported. */
export function remember(key: string, value: unknown): Promise<void> {
  launch.memory[key] = value;
  return callHost('remember', { key, value }).catch(() => undefined);
}
