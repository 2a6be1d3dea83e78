import { writeFileSync } from 'atomically';
import { readFileSync } from 'node:fs';
import { userDataPath } from './user-data';

/** Layout, recent files and the like. They are conveniences, so a file that cannot be read or written is no error. */
export function readMemory(): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(userDataPath('memory.json'), 'utf8')) };
  } catch {
    return {};
  }
}

export function remember(key: string, value: unknown): void {
  try {
    writeFileSync(userDataPath('memory.json'), JSON.stringify({ ...readMemory(), [key]: value }), {
      fsync: false,
      timeout: 0,
    });
  } catch {
    // The next launch starts from what was stored before.
  }
}
