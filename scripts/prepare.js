// npm runs this when it packs Fragsheet or installs it from git or from a folder: out/ is not in the repository.
import { existsSync } from 'node:fs';
import { build, install, root } from './setup.js';

// Whoever runs `npm ci` builds next.
if (process.env.npm_command !== 'ci') {
  // A global install from git has not installed the build tools.
  if (!existsSync(`${root}/node_modules/electron-vite`)) install();
  build();
}
