// Real files to test and measure with. They are downloaded once, and never committed.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const cache = resolve(import.meta.dirname, '../.cache/debian');

/**
 * Returns the folder that holds a Debian package's files (`usr/share/...`), without installing the package.
 * Throws, saying why, where apt is absent or cannot get it.
 * @param {string} packageName
 * @returns {string}
 */
export function debianData(packageName) {
  const folder = join(cache, packageName);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, '.download-'));
  try {
    execFileSync('apt-get', ['download', packageName], { cwd: scratch, stdio: 'pipe' });
    execFileSync('dpkg', ['-x', readdirSync(scratch)[0], 'files'], { cwd: scratch, stdio: 'pipe' });
    // Another test may have finished the same download meanwhile.
    if (!existsSync(folder)) renameSync(join(scratch, 'files'), folder);
    return folder;
  } catch (cause) {
    throw new Error(`The Debian package ${packageName} could not be downloaded: ${cause.message}`, { cause });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
