import { basename, dirname, relative } from 'pathe';
import { withoutExtension } from '../file-kinds';

export function stemOf(path: string): string {
  return basename(withoutExtension(path));
}

/** A frame is often named after the file that it came from. */
export function withoutImageExtension(name: string): string {
  return name.replace(/\.(png|jpe?g|webp|gif|bmp|tga|psd|svg|ase|aseprite)$/i, '');
}

/** `ui.json` gives `ui.png`, `ui-1.png` and so on. */
export function pagePath(dataPath: string, index: number, extension = '.png'): string {
  return `${withoutExtension(dataPath)}${index === 0 ? '' : `-${index}`}${extension}`;
}

/** How the data file at `dataPath` refers to `path`. */
export function referenceTo(path: string, dataPath: string): string {
  return relative(dirname(dataPath), path);
}

/** The first of each name keeps it; the others get `_2`, `_3`... Names with the same `identity` count as the same. */
export function uniqueNames(names: readonly string[], identity = (name: string): string => name): string[] {
  const wanted = new Set(names.map(identity));
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    const key = identity(name);
    let number = lastNumbers.get(key) ?? 0;
    let unique = name;
    if (number++ > 0) {
      const numbered = (): string => name.replace(/(\.[a-z]{3,4})?$/i, `_${number}$1`);
      while (wanted.has(identity(numbered()))) number++;
      unique = numbered();
      wanted.add(identity(unique));
    }
    lastNumbers.set(key, number);
    return unique;
  });
}

/** A name as a message shows it: on one line, and not too long. */
export function quoted(name: string): string {
  return JSON.stringify(name.length > 200 ? `${name.slice(0, 200)}…` : name);
}

/** `"a", "b", "c" and 7 more`. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, 3).map(quoted);
  return `${shown.join(', ')}${names.length > 3 ? ` and ${names.length - 3} more` : ''}`;
}

/** `"a" to "a_2"` for the first few names that differ; empty if none does. */
export function listedChanges(before: readonly string[], after: readonly string[]): string {
  const changed = [...before.keys()].filter((index) => before[index] !== after[index]);
  const shown = changed.slice(0, 10).map((index) => `${quoted(before[index])} to ${quoted(after[index])}`);
  return `${shown.join(', ')}${changed.length > shown.length ? ` and ${changed.length - shown.length} more` : ''}`;
}

/** Names with the same result are one file on the disks of macOS and Windows. */
export function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}
