import { readdirSync, readFileSync } from 'node:fs';

/** All the unsaved work that a user data folder holds; empty while a draft is being swapped. */
export function draftsIn(home: string) {
  try {
    const names = readdirSync(`${home}/drafts`).filter((name) => name.endsWith('.json'));
    return names.map((name) => JSON.parse(readFileSync(`${home}/drafts/${name}`, 'utf8')).content).join('\n');
  } catch {
    return '';
  }
}
