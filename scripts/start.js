import { existsSync } from 'node:fs';
import { installAndBuild, root, run, succeeds } from './setup.js';

const ELECTRON_NEEDS_NODE = '22.12';

/** Electron downloads its binary on demand. Without it, the command line opens the browser. */
function fetchElectron() {
  if (existsSync(`${root}/node_modules/electron/path.txt`)) return;
  if (process.versions.node.localeCompare(ELECTRON_NEEDS_NODE, 'en', { numeric: true }) < 0) {
    console.error(`Downloading Electron needs Node ${ELECTRON_NEEDS_NODE} or later; this is ${process.versions.node}.`);
    return;
  }
  console.error('Downloading Electron…');
  if (!succeeds(process.execPath, ['node_modules/electron/install.js'], { stdio: 'ignore' })) {
    console.error('The download failed. `npx install-electron` shows why.');
  }
}

installAndBuild();
fetchElectron();
run(process.execPath, [`${root}/bin/fragsheet.js`, ...process.argv.slice(2)], { cwd: process.env.INIT_CWD ?? root });
