import type { Page } from '@playwright/test';
import { expect, test, type Studio } from './studio';

const SHADER = `precision mediump float;
#include "lib/shapes.glsl"
uniform highp float time;
void main() {
  Disc sun = Disc(vec2(0.5), 0.25);
  float inside = smoothstep(0.0, 0.01, edgeOf(sun));
  gl_FragColor = vec4(vec3(1.0, 0.5, 0.0) * inside, 1.0);
}
`;

const files = {
  'sun.frag': SHADER,
  'lib/shapes.glsl': `struct Disc { vec2 centre; float radius; };

// How far the origin is from the rim.
float edgeOf(Disc disc) {
  return length(disc.centre) - disc.radius;
}
`,
};

/** The middle of the first place where the editor shows this text. */
async function pointOf({ editor }: Studio, text: string) {
  await expect(editor).toContainText(text);
  return editor.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let offset = element.textContent.replace(/\s/g, ' ').indexOf(wanted) + Math.floor(wanted.length / 2);
    while (walker.nextNode() && offset >= walker.currentNode.textContent!.length)
      offset -= walker.currentNode.textContent!.length;
    const range = new Range();
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, text);
}

async function openSun(studio: Studio) {
  await studio.open(files, 'sun.frag');
  // The tree and the swatch shift the text when they appear.
  await studio.page.getByRole('treeitem').first().waitFor();
  await expect(studio.page.locator('.colorpicker-color-decoration')).toHaveCount(1);
}

async function clickOn(studio: Studio, text: string) {
  const { x, y } = await pointOf(studio, text);
  await studio.page.mouse.click(x, y);
}

async function typeBelow(studio: Studio, text: string, typed: string) {
  await clickOn(studio, text);
  await studio.page.keyboard.press('End');
  await studio.page.keyboard.press('Enter');
  await studio.page.keyboard.type(typed);
}

const suggestions = (page: Page) => page.locator('.suggest-widget.visible .monaco-list-row .label-name');

test.beforeEach(({ studio }) => openSun(studio));

test('keywords, types, built-ins, fed uniforms and numbers each have a colour', async ({ studio }) => {
  const colourOf = (text: string) =>
    studio.editor
      .getByText(text, { exact: true })
      .first()
      .evaluate((span) => getComputedStyle(span).color);
  const colours = await Promise.all(['uniform', 'float', 'smoothstep', 'time', '0.25', '#include'].map(colourOf));
  expect(new Set(colours).size).toBe(6);
});

test('completes built-ins, included names and struct fields', async ({ studio, page }) => {
  await typeBelow(studio, 'Disc sun', 'float r = inversesq');
  await expect(suggestions(page).first()).toHaveText('inversesqrt');
  await page.keyboard.press('Tab');
  await page.keyboard.type('(edgeO');
  await expect(suggestions(page).first()).toHaveText('edgeOf');
  await page.keyboard.press('Tab');
  await page.keyboard.type('(sun) + sun.');
  await expect(suggestions(page)).toHaveText(['centre', 'radius']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await page.keyboard.type(');');
  await studio.save();
  await expect.poll(() => studio.read('sun.frag')).toContain('\n  float r = inversesqrt(edgeOf(sun) + sun.radius);\n');
});

test("taking one of the dialect's uniforms declares it", async ({ studio, page }) => {
  await typeBelow(studio, 'Disc sun', 'vec2 size = resol');
  await expect(suggestions(page).first()).toHaveText('resolution');
  await page.keyboard.press('Tab');
  await page.keyboard.type(';');
  await studio.save();
  await expect.poll(() => studio.read('sun.frag')).toContain('uniform vec2 resolution;\nuniform highp float time;');
  await expect.poll(() => studio.read('sun.frag')).toContain('vec2 size = resolution;');
});

test('a slow answer about an earlier word is not taken for a later one', async ({ studio, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*worker*.js', (route) => released.then(() => route.continue()));
  await page.reload();
  await typeBelow(studio, 'Disc sun', 'sun.');
  await page.keyboard.type('radius = inversesq');
  release();
  await expect(suggestions(page).first()).toHaveText('inversesqrt');
});

test('signature help follows the argument being typed', async ({ studio, page }) => {
  await typeBelow(studio, 'Disc sun', 'mix(');
  const active = page.locator('.parameter-hints-widget .parameter.active');
  await expect(active).toHaveText('genType from');
  await page.keyboard.type('0.0, vec2(1.0, 2.0).x, ');
  await expect(active).toHaveText('genType amount');
});

test('hovers explain built-ins, and show the comment on an included function', async ({ studio, page }) => {
  for (const [word, explanation] of [
    ['edgeOf', 'How far the origin is from the rim.'],
    ['gl_FragColor', 'red, green, blue and alpha'],
    ['time', 'Seconds since the start.'],
  ]) {
    await page.mouse.move(0, 0);
    await expect(page.locator('.monaco-hover:visible')).toHaveCount(0);
    const { x, y } = await pointOf(studio, word);
    await page.mouse.move(x, y, { steps: 3 });
    await expect(page.locator('.monaco-hover:visible')).toContainText(explanation);
  }
});

test('F12 and Ctrl+click go to a definition, in an include too', async ({ studio, page }) => {
  await clickOn(studio, 'edgeOf');
  await page.keyboard.press('F12');
  await expect(studio.tab('shapes.glsl')).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('.active-line-number')).toHaveText('4');
  await page.keyboard.down('ControlOrMeta');
  const { x, y } = await pointOf(studio, '.radius');
  await page.mouse.click(x, y);
  await page.keyboard.up('ControlOrMeta');
  await expect(page.locator('.active-line-number')).toHaveText('1');
});

test('dragging a number is one undo step, and Escape takes it back', async ({ studio, page }) => {
  const { x, y } = await pointOf(studio, '0.25');
  const dragBy = async (pixels: number) => {
    await page.mouse.move(x, y);
    await page.keyboard.down('Alt');
    await page.mouse.down();
    await page.keyboard.up('Alt');
    await page.mouse.move(x + pixels, y, { steps: 5 });
  };
  await dragBy(-40);
  await page.mouse.up();
  await expect(studio.editor).toContainText('-0.15');
  await studio.save();
  await expect.poll(() => studio.read('sun.frag')).toBe(SHADER.replace('0.25', '-0.15'));
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(studio.editor).toContainText('0.25');
  await dragBy(30);
  await expect(studio.editor).toContainText('0.55');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.keyboard.press('Alt+Equal');
  await expect(studio.editor).toContainText('0.26');
  await studio.save();
  await expect.poll(() => studio.read('sun.frag')).toBe(SHADER.replace('0.25', '0.26'));
});

test('a swatch opens a picker that rewrites the colour', async ({ studio, page }) => {
  const swatch = page.locator('.colorpicker-color-decoration');
  await expect(swatch).toHaveCSS('background-color', 'rgb(255, 128, 0)');
  await swatch.click();
  const hues = page.locator('.colorpicker-body .hue-strip');
  await hues.hover();
  const { width, height } = (await hues.boundingBox())!;
  await hues.click({ position: { x: width / 2, y: (height * 2) / 3 } });
  await expect(studio.editor).not.toContainText('1.0, 0.5, 0.0');
  await studio.save();
  const [red, green, blue] = /vec3\((.*?)\)/.exec(studio.read('sun.frag'))![1].split(', ').map(Number);
  expect([red < 0.1, green < 0.1, blue]).toEqual([true, true, 1]);
});

test('what OpenGL ES 2 lacks is marked on its line as it is typed', async ({ studio, page }) => {
  await typeBelow(studio, 'float inside', 'while (inside > 1.0) inside -= 1.0;');
  await expect(studio.problems).toContainText(/does not promise 'while' loops.*sun\.frag:7/);
  await expect(page.locator('.squiggly-warning').first()).toBeAttached();
  await studio.replaceShader('void main() { gl_FragColor = vec4(1.0); }');
  await expect(studio.problems).not.toContainText('while');
});
