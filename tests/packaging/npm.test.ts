import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { browserOptions } from '../../src/host/browser';
import { paint, pixelAt, readPng, repository, tempFolder } from '../support/files';

const TEN_MINUTES = 600_000;

/** Through a shell, since npm is a batch file on Windows. */
const npm = (command: string, cwd: string) =>
  promisify(exec)(`npm ${command} --no-audit --no-fund --prefer-offline`, { cwd });

async function expectStudioOpens(bin: string, cwd: string, env: NodeJS.ProcessEnv) {
  const server = spawn(process.execPath, [bin, 'serve', '--no-open'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const address = once(createInterface(server.stdout), 'line');
  const browser = await chromium.launch(browserOptions());
  try {
    const page = await browser.newPage();
    await page.goto((await address)[0]);
    await page.waitForSelector('[data-testid=preview][data-drawn=true]', { timeout: 90_000 });
    expect(await page.locator('.view-lines').first().innerText({ timeout: 90_000 })).toContain('uniform');
  } finally {
    await browser.close();
    server.kill();
  }
}

async function expectWorks(installed: string) {
  const bin = `${installed}/${JSON.parse(readFileSync(`${installed}/package.json`, 'utf8')).bin.fragsheet}`;
  const cwd = tempFolder({
    'art/dot.png': paint(3, 2, () => [9, 8, 7, 255]),
    'green.frag': 'void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }',
  });
  const env = { ...process.env, FRAGSHEET_HOME: tempFolder() };
  const fragsheet = (...args: string[]) => promisify(execFile)(process.execPath, [bin, ...args], { cwd, env });
  await fragsheet('pack', 'art', '-o', 'ui.json');
  expect(pixelAt(readPng(`${cwd}/ui.png`), 1, 1)).toEqual([9, 8, 7, 255]);
  await fragsheet('render', 'green.frag', '-o', 'green.png', '--size', '8x8', '--timeout', '100');
  expect(pixelAt(readPng(`${cwd}/green.png`), 4, 4)).toEqual([0, 255, 0, 255]);
  await expectStudioOpens(bin, cwd, env);
}

test('a tarball installed elsewhere packs, renders and opens the studio', { timeout: TEN_MINUTES }, async () => {
  // From a copy with no scripts: packing here would rebuild out/ under the other tests.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(`${repository}/package.json`, 'utf8'));
  const copy = tempFolder();
  for (const name of manifest.files) cpSync(`${repository}/${name}`, `${copy}/${name}`, { recursive: true });
  writeFileSync(`${copy}/package.json`, JSON.stringify(manifest));
  const tarball = (await npm('pack --silent', copy)).stdout.trim();
  const project = tempFolder({ 'package.json': '{}' });
  await npm(`install "${copy}/${tarball}"`, project);
  await expectWorks(`${project}/node_modules/fragsheet`);
});

test.for(['', '--global --install-links'])(
  'the last commit installs from git %s',
  { timeout: TEN_MINUTES },
  async (flags, { skip }) => {
    skip(
      !process.env.FRAGSHEET_TEST_GIT_INSTALL,
      'it installs every build tool and builds: set FRAGSHEET_TEST_GIT_INSTALL=1',
    );
    const project = tempFolder({ 'package.json': '{}' });
    const where = `${flags} --prefix "${project}"`;
    await npm(`install ${where} "git+${pathToFileURL(repository).href}"`, project);
    await expectWorks(`${(await npm(`root ${where}`, project)).stdout.trim()}/fragsheet`);
  },
);
