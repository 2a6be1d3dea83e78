import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program with the terminal attached; true if it succeeded. */
export function succeeds(program, args, options = {}) {
  // npm and npx are batch files on Windows, which only a shell runs.
  const shell = process.platform === 'win32' && program.startsWith('np');
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

export function run(program, args, options) {
  if (!succeeds(program, args, options)) process.exit(1);
}

/** Undoes what an enclosing `npm install --global` or `npm pack --dry-run` hands down, and keeps off its stdout. */
function npmHere(...args) {
  const here = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false', '--json=false'];
  run('npm', [...args, ...here], { stdio: ['ignore', process.stderr, process.stderr] });
}

export function install() {
  npmHere('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}

export function build() {
  npmHere('run', '--silent', 'build');
}

/** Installs the dependencies if they are missing or older than the lock file, then builds. */
export function installAndBuild() {
  const changedAt = (file) => statSync(`${root}/${file}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) install();
  build();
}
