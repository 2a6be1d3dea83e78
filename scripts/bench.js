import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { ensureBrowser } from './browser.js';
import { installAndBuild, root, succeeds } from './setup.js';

const all = readdirSync(`${root}/bench`).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
if (!chosen.every((name) => all.includes(name))) {
  console.error(`Choose from: ${all.join(', ')}`);
  process.exit(2);
}

installAndBuild();
await ensureBrowser();
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n# ${name}`);
  if (!succeeds(process.execPath, ['--import', 'tsx', `bench/${name}.ts`])) process.exitCode = 1;
}
