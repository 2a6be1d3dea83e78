import { fileURLToPath } from 'node:url';
import { dirname, resolve } from 'pathe';

// Two folders up from both src/host and out/main.
const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');

/** A file that ships with Fragsheet, such as `samples/backdrop.png`. In an installer those lie outside the asar. */
export function appPath(relative: string): string {
  const unpacked = /^(samples|shaders)\b/.test(relative);
  return resolve(unpacked ? root.replace(/app\.asar$/, 'app.asar.unpacked') : root, relative);
}
