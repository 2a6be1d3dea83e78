import AxeBuilder from '@axe-core/playwright';
import { fragsheet } from '../support/cli';
import { paint, pixelAt, readPng, writeFiles, type Files } from '../support/files';
import { SceneEditor } from './scene-editor';
import { expect, test, type Studio } from './studio';

const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
];
const frame = (x: number) => ({ frame: { x, y: 0, w: 60, h: 40 } });
const effect = (colour: string) => `precision mediump float;
uniform sampler2D u_texture_0;
varying vec2 v_textureCoordinates;
uniform float amount; // 0..1 = 1
void main() {
  vec4 c = texture2D(u_texture_0, v_textureCoordinates);
  gl_FragColor = vec4(mix(c.rgb, ${colour}, amount), c.a);
}`;
const sheet = (x: number) =>
  JSON.stringify({
    frames: { red: frame(x), green: frame(60) },
    animations: { blink: ['red', 'green'] },
    meta: { image: 'sheet.png' },
  });

const files: Files = {
  'sheet.png': paint(120, 40, (x) => (x < 60 ? RED : GREEN)),
  'sheet.json': sheet(0),
  'ring.png': paint(80, 80, (x, y) => (Math.min(x, y, 79 - x, 79 - y) < 10 ? BLUE : [0, 0, 0, 0])),
  'roll.frag': effect('c.brg'),
  'no-green.frag': effect('c.rgb * vec3(1.0, 0.0, 1.0)'),
};
const red = { picture: { atlas: 'sheet.json', region: 'red' }, x: 100, y: 100 };
const green = { picture: { atlas: 'sheet.json', region: 'green' }, x: 200, y: 100 };

async function openScene(studio: Studio, sprites: object[], rest: object = {}) {
  const project = {
    version: 1,
    stage: { width: 400, height: 240 },
    scene: { background: [0, 0, 0, 1], sprites },
    ...rest,
  };
  await studio.open({ ...files, 'level.fragsheet.json': JSON.stringify(project) }, 'level.fragsheet.json');
  const scene = new SceneEditor(studio);
  await scene.freeze();
  return scene;
}

const shows = (studio: Studio, x: number, y: number, colour: number[]) =>
  expect.poll(async () => pixelAt(await new SceneEditor(studio).picture(), x, y)).toEqual(colour);
const inTree = (studio: Studio, name: string) => studio.page.getByRole('treeitem', { name, exact: true });

test('a scene is built by dragging, and render draws the same picture', async ({ studio, page }) => {
  const scene = await openScene(studio, []);
  await scene.drop(inTree(studio, 'sheet.json'), [60, 50]);
  await scene.drop(scene.list('Pictures').filter({ hasText: 'green' }), [200, 120]);
  await scene.drag([200, 78], [260, 60]);
  await scene.type('Tint opacity in percent', '60');
  await scene.drop(inTree(studio, 'ring.png'), [240, 150]);
  await scene.drop(inTree(studio, 'roll.frag'), [205, 150]);
  await scene.drop(inTree(studio, 'no-green.frag'), [380, 220]);
  await page.getByRole('checkbox', { name: 'Run no-green.frag' }).uncheck();
  await scene.drop(inTree(studio, 'roll.frag'), [380, 220]);
  await scene.type('Time', '0.15');
  const project = await scene.saved();
  expect(project.scene?.sprites).toMatchObject([
    { picture: { animation: 'blink' }, x: 30, y: 30 },
    { picture: { region: 'green' }, x: 170, y: 100, rotation: 45, tint: [1, 1, 1, 0.6] },
    { picture: { image: `${studio.folder}/ring.png` }, x: 200, y: 110, material: 'roll' },
  ]);
  expect(studio.read('level.fragsheet.json')).not.toContain(studio.folder);

  await fragsheet(['render', 'level.fragsheet.json', '-o', 'out.png', '--time', '0.15'], studio.folder);
  const rendered = readPng(`${studio.folder}/out.png`);
  expect([pixelAt(rendered, 60, 50), pixelAt(rendered, 275, 150)]).toEqual([BLUE, GREEN]);
  await page.getByRole('button', { name: 'Touch the shaders' }).click();
  await expect.poll(async () => Buffer.compare((await scene.picture()).data, rendered.data)).toBe(0);
});

test('each gesture is one undo step, and Escape takes one back', async ({ studio }) => {
  const scene = await openScene(studio, [red, green]);
  await shows(studio, 130, 110, RED);
  await scene.drag([120, 110], [70, 40]);
  await shows(studio, 70, 40, RED);
  await scene.drag([110, 70], [170, 110]);
  await expect(scene.field('Scale Y')).toHaveValue('2');
  await scene.drag([70, 40], [300, 200], () => scene.press('Escape'));
  expect((await scene.saved()).scene?.sprites[0]).toMatchObject({ x: 80, y: 50, scaleX: 2, scaleY: 2 });
  await scene.press('ControlOrMeta+Z');
  expect((await scene.saved()).scene?.sprites[0]).toMatchObject({ x: 50, y: 30, scaleX: 1 });
  await scene.press('ControlOrMeta+Z');
  await shows(studio, 130, 110, RED);

  await scene.drag([350, 200], [150, 130]);
  await scene.drag([220, 110], [220, 150]);
  expect((await scene.saved()).scene?.sprites).toMatchObject([{ y: 140 }, { y: 140 }]);
});

test('a click goes through clear pixels, and the keyboard does the rest', async ({ studio, page }) => {
  const scene = await openScene(studio, [red, { picture: { image: 'ring.png' }, x: 90, y: 80 }]);
  await expect(async () => {
    await scene.click([125, 115]);
    await expect(scene.list('Sprites').last()).toHaveAttribute('aria-selected', 'true', { timeout: 1000 });
  }).toPass();
  await page.getByRole('listbox', { name: /^Pictures/ }).press('End');
  await scene.press('Enter');
  await expect(scene.list('Sprites').first()).toHaveText('green');
  await page.getByRole('listbox', { name: /^Sprites/ }).press('End');
  await scene.press('Enter', 'ArrowRight', 'Shift+ArrowDown', 'Shift+H', ']', 'ControlOrMeta+D', 'r', 's');
  await expect(scene.field('Scale X')).toHaveValue('1.1');
  expect((await scene.saved()).scene?.sprites).toMatchObject([
    { x: 90 },
    { x: 101, y: 110, flipX: true, rotation: 0 },
    { picture: { region: 'green' }, x: 170, y: 100 },
    { x: 117, y: 126, flipX: true, rotation: 15, scaleX: 1.1 },
  ]);
  await scene.press('Delete');
  await expect(scene.list('Sprites')).toHaveCount(3);
  await scene.press('ControlOrMeta+Z');
  await expect(scene.field('Rotation')).toHaveValue('15');
  await scene
    .list('Sprites')
    .first()
    .dragTo(scene.list('Sprites').last(), { targetPosition: { x: 40, y: 24 } });
  await expect(scene.list('Sprites')).toHaveText(['green', 'red', 'ring.png', 'red']);
});

test('effects are reordered, switched off and compared', async ({ studio, page }) => {
  const scene = await openScene(studio, [red, { ...red, x: 250 }], {
    effects: [{ shader: 'roll.frag' }, { shader: 'no-green.frag' }],
  });
  await shows(studio, 130, 120, BLACK);
  await page.getByRole('button', { name: 'Run no-green.frag earlier' }).click();
  await shows(studio, 130, 120, GREEN);
  await scene.press('b');
  await shows(studio, 130, 120, RED);
  await shows(studio, 280, 120, GREEN);
  await scene.drag([200, 40], [40, 40]);
  await shows(studio, 130, 120, GREEN);
  await page.getByRole('checkbox', { name: 'Run roll.frag' }).uncheck();
  await shows(studio, 280, 120, RED);
  expect((await scene.saved()).effects).toMatchObject([
    { enabled: true },
    { shader: `${studio.folder}/roll.frag`, enabled: false },
  ]);
});

test('a sprite keeps its own values, and the scene follows its files', async ({ studio, page }) => {
  const sprites = [red, { ...red, x: 200 }].map((sprite) => ({ ...sprite, material: 'roll' }));
  const scene = await openScene(studio, sprites, { materials: { roll: { shader: 'roll.frag' } } });
  await scene.list('Sprites').first().click();
  const own = page.getByRole('region', { name: 'Values for this selection only' });
  await own.getByRole('button', { name: 'Values for' }).click();
  await own.getByRole('slider', { name: 'amount' }).press('Home');
  await shows(studio, 215, 110, RED);
  await shows(studio, 115, 110, GREEN);
  expect((await scene.saved()).scene?.sprites.map(({ uniforms }) => uniforms)).toEqual([undefined, { amount: [0] }]);

  writeFiles(studio.folder, { 'sheet.json': sheet(60).replace('blink', 'wink') });
  await shows(studio, 115, 110, BLUE);
  await expect(scene.list('Pictures').first()).toHaveText('wink');
  for (const theme of ['dark', 'light']) {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(
      violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
      theme,
    ).toEqual([]);
    await page.getByRole('button', { name: 'Switch theme' }).click();
  }
});

test('a missing picture is named, and its sprite can still be deleted', async ({ studio }) => {
  const scene = await openScene(studio, [red, { picture: { image: 'gone.png' } }]);
  await expect(studio.problems).toContainText('gone.png');
  await shows(studio, 130, 120, RED);
  await scene.list('Sprites').first().click();
  await scene.press('Delete');
  await expect(studio.problems).not.toContainText('gone.png');
});

test('the background and tint are set in the inspector, and only the hand tool touches', async ({ studio, page }) => {
  const scene = await openScene(studio, [green], { stage: { width: 400, height: 240, restartOnTouch: true } });
  await page.getByLabel('Background', { exact: true }).fill('#ff0000');
  await page.getByRole('button', { name: 'Background image' }).click();
  await studio.pick('ring.png');
  await shows(studio, 10, 10, BLUE);
  await shows(studio, 100, 120, RED);

  await scene.type('Time', '5');
  await scene.click([215, 110]);
  await page.getByLabel('Tint', { exact: true }).fill('#ff80ff');
  await shows(studio, 215, 110, [0, 128, 0, 255]);
  await expect(scene.field('Time')).toHaveValue('5');
  await page.getByRole('button', { name: 'Touch the shaders' }).click();
  await scene.click([215, 110]);
  await expect(scene.field('Time')).toHaveValue('0');
});
