import { _electron, expect, test } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { pixelAt, readPng, repository, tempFolder } from '../support/files';

test('the real desktop app edits, draws and saves a shader', async () => {
  const installed = existsSync(`${repository}/node_modules/electron/path.txt`);
  test.skip(
    !installed && !process.env.FRAGSHEET_NEEDS_ELECTRON,
    'the Electron binary is not installed (npx install-electron)',
  );
  const folder = tempFolder({ 'a.frag': 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }\n' });
  const app = await _electron.launch({
    args: [repository, '--enable-unsafe-swiftshader', `${folder}/a.frag`],
    env: { ...process.env, FRAGSHEET_HOME: tempFolder() },
  });
  const page = await app.firstWindow();
  await page.locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText('void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }');
  await expect(async () => {
    const [red, green] = pixelAt(readPng(await page.getByTestId('preview').screenshot()), 20, 20);
    expect(green - red).toBeGreaterThan(100);
  }).toPass();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readFileSync(`${folder}/a.frag`, 'utf8')).toContain('vec4(0.0, 1.0');
  expect(await page.evaluate(() => 'require' in globalThis || 'process' in globalThis)).toBe(false);
  await app.close();
});
