import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'pathe';
import { expect, test } from 'vitest';
import { debianData } from '../../scripts/debian-data.js';
import { pixelsOf } from '../../src/core/image/image';
import { launchEngines } from '../support/engines';
import { pngBytes, repository, tempFolder, writeFiles } from '../support/files';
import { sharedRenderer, sized } from '../support/renderer';

const { render, errors } = sharedRenderer();

function filesBelow(folder: string, pattern: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(basename(file)))
    .map((file) => join(folder, file));
}

async function failures(inputs: Record<string, string>[]) {
  const found: string[] = [];
  for (const files of inputs) found.push(...(await errors(files)).slice(0, 1));
  return found;
}

// FRAGSHEET_CONTACT_SHEET names a folder for the pictures, to look at.
test("Kodi's 81 Shadertoy effects compile and draw", { timeout: 900_000 }, async ({ skip }) => {
  let folders: string[];
  try {
    folders = ['kodi-screensaver-shadertoy', 'kodi-visualization-shadertoy-data'].map(debianData);
  } catch (error) {
    return skip(String(error));
  }
  const shaders = folders.flatMap((folder) => filesBelow(folder, /^(?!main_).*\.glsl$/));
  const sheet = process.env.FRAGSHEET_CONTACT_SHEET;
  const blank: string[] = [];
  for (const [index, shader] of shaders.entries()) {
    const picture = await render(shader, { ...(sheet ? sized(160, 96) : sized(40, 24)), time: 12 });
    if (new Set(pixelsOf(picture)).size < 2) blank.push(basename(shader));
    if (sheet) writeFiles(sheet, { [`${index}-${basename(shader, '.frag.glsl')}.png`]: pngBytes(picture) });
  }
  expect(shaders).toHaveLength(81);
  expect(blank).toEqual([]);
});

test('every pixi-filters program compiles, as the filter hands it to Pixi', async () => {
  const engines = await launchEngines();
  const programs = await engines
    .withPage(tempFolder(), 'pixi', async (page) => {
      await page.addScriptTag({ path: `${repository}/node_modules/pixi-filters/dist/pixi-filters.js` });
      return page.evaluate<[string, string, string][]>(`Object.entries(PIXI.filters).flatMap(([name, Made]) => {
        if (!(Made.prototype instanceof PIXI.Filter)) return [];
        const options = { ColorMapFilter: { colorMap: PIXI.Texture.WHITE }, SimpleLightmapFilter: { lightMap: PIXI.Texture.WHITE } };
        const filter = name in options ? new Made(options[name]) : new Made();
        const inner = Object.values(filter).filter((part) => part instanceof PIXI.Filter);
        return [filter, ...inner].filter((each) => each.glProgram).map(({ glProgram }) => [name, glProgram.fragment, glProgram.vertex]);
      })`);
    })
    .finally(() => engines.close());
  expect(new Set(programs.map(([name]) => name)).size).toBeGreaterThanOrEqual(38);
  expect(await failures(programs.map(([name, fragment]) => ({ [`${name}.frag`]: fragment })))).toEqual([]);
  expect(
    await failures(
      programs.map(([name, fragment, vertex]) => ({ [`${name}.frag`]: fragment, [`${name}.vert`]: vertex })),
    ),
  ).toEqual([]);
});

test.each(['phaser3', 'phaser'])("%s's own fragment shaders compile", async (name) => {
  const modules = filesBelow(`${repository}/node_modules/${name}/src/renderer/webgl/shaders`, /-frag\.js$/);
  const texts = modules.map((path) => [basename(path, '.js'), createRequire(import.meta.url)(path) as string]);
  // The rest are templates, which Phaser completes with counts and code as it runs.
  const template = /%\w+%|__[A-Z]+__|getRampAt|\bBLEND\b|ITERATION_COUNT|SAMPLES_Y|phaserTemplate\(fragmentProcess/;
  const whole = texts.filter(([, text]) => !template.test(text) && text.includes('main'));
  expect(whole.length).toBeGreaterThan(20);
  expect(await failures(whole.map(([stem, text]) => ({ [`${stem}.frag`]: text })))).toEqual([]);
});
