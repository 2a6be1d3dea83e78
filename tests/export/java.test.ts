import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { extractShaders } from '../../src/core/glsl/extract/extract';
import { canvasPixels, launchEngines } from '../support/engines';
import { repository, tempFolder, writeFiles, type Files } from '../support/files';
import { glslangErrors, hasGlslang, NO_GLSLANG } from '../support/glslang';
import { sharedRenderer } from '../support/renderer';
import { cases, HEIGHT, MODERN, over, SPRITES, TIME, WIDTH } from './cases';
import { expectSamePicture, sharedExporter } from './exporter';
import { javaStubs } from './java-stubs';
import { replayScript } from './replay';

const { render } = sharedRenderer();
const exportTo = sharedExporter();
const TARGETS = ['android', 'andengine', 'libgdx'] as const;
const hasJava = spawnSync('javac', ['-version']).status === 0;

const everything = over(
  {
    '9 "odd" é name.frag': `uniform vec2 at; // -1..1
${'// A long shader outgrows one string constant.\n'.repeat(1600)}
void mainImage(out vec4 c, vec2 p) { c = iDate + iMouse + float(iFrame) + iFrameRate + iChannelTime[1] + vec4(at, 0, 0); }`,
  },
  { touch: ['at'] },
  { speed: 0.5, restartOnTouch: true },
);
const inputs: Record<string, Files> = { ...cases, sprites: SPRITES, everything };
const exported = new Map<string, Awaited<ReturnType<typeof exportTo>>>();

beforeAll(async () => {
  for (const [name, files] of Object.entries(inputs)) {
    for (const target of TARGETS) exported.set(`${target} ${name}`, await exportTo(files, target));
  }
}, 600_000);

test('the shaders in the classes pass glslangValidator', ({ skip }) => {
  skip(!hasGlslang, NO_GLSLANG);
  const programs = [...exported.values()].map(({ read }) => extractShaders('a.java', read()));
  const distinct = (texts: string[]) => [...new Set(texts)];
  expect(glslangErrors(distinct(programs.map(({ fragment }) => fragment.glsl))).flat()).toEqual([]);
  expect(glslangErrors(distinct(programs.map(({ vertex }) => vertex!.glsl)), 'vert').flat()).toEqual([]);
});

describe('importing a class gives the shader back', () => {
  test.each(TARGETS)('%s: the very text', (target) => {
    const { fragment } = extractShaders('a.java', exported.get(`${target} ripple`)!.read());
    expect(fragment.glsl).toBe(readFileSync(`${repository}/shaders/ripple.frag`, 'utf8'));
  });

  // Images and a struct's values are in the Java, not in the shader's text. A Pixi vertex shader takes
  // other positions than the class gives it, which the preview cannot tell.
  const selfContained = Object.keys(cases).filter((name) => !/image|shadertoy|every kind|Pixi/.test(name));
  test.each(selfContained.map((name, index) => [TARGETS[index % 3], name]))(
    '%s: the same picture of %s',
    async (target, name) => {
      const imported = over({ 'Imported.java': exported.get(`${target} ${name}`)!.read() });
      expectSamePicture(await render(imported, { time: TIME }), await render(cases[name], { time: TIME }));
    },
  );

  test('a sprite shader, with its built-ins', async () => {
    const { 'effect.frag': _, ...atlas } = SPRITES;
    const region = { atlas: 'page.json', region: 'hero' };
    const imported = { 'Imported.java': exported.get('libgdx sprites')!.read(), ...atlas };
    expectSamePicture(await render(imported, region), await render(SPRITES, region));
  });
});

test.each(TARGETS)('%s refuses by name what OpenGL ES 2 or one pass cannot do', async (target) => {
  const reading = (code: string, input: object) =>
    over({ 'a.frag': `void mainImage(out vec4 c, vec2 p) { c = ${code}; }` }, { inputs: { iChannel0: input } });
  await expect(exportTo(MODERN, target)).rejects.toThrow(/effect\.frag:2: cannot be exported to .*'uint'/);
  await expect(exportTo(`${repository}/shaders/bloom.frag`, target)).rejects.toThrow(/buffer passes \(u_buffer0\)/);
  await expect(exportTo(reading('texture(iChannel0, p)', { kind: 'keyboard' }), target)).rejects.toThrow(
    /the keyboard \(iChannel0\)/,
  );
  const cube = reading('texture(iChannel0, p.xyy)', { kind: 'stock', stock: 'forest-blurred', shape: 'cube' });
  await expect(exportTo(cube, target)).rejects.toThrow(/a cube map \(iChannel0\)/);
});

describe.skipIf(!hasJava)('with javac (skipped without it)', () => {
  const folder = tempFolder(javaStubs);
  const run = [...Object.keys(cases), 'sprites'];
  const packageOf = (key: string) => `p${[...exported.keys()].indexOf(key)}`;

  /** What an app does: make a texture from a Bitmap, and draw it through the class. */
  function use(name: string) {
    const { names } = exported.get(`android ${name}`)!;
    const type = `${packageOf(`android ${name}`)}.${names[0].replace('.java', '')}`;
    const isSprite = name === 'sprites';
    const reads = exported.get(`android ${name}`)!.read().includes('topRowFirst');
    return `{ ${type} shader = new ${type}();
      shader.create(${names.length > 1 ? 'new android.content.res.AssetManager()' : ''});
      shader.resize(${isSprite ? '12, 10' : `${WIDTH}, ${HEIGHT}`});
      shader.advance(${TIME}f);
      int texture = texture("../${isSprite ? 'page' : 'picture'}.png", ${isSprite || /ripple|activity|libGDX|gameMaker/.test(name) ? 'GL_NEAREST' : 'GL_LINEAR'});
      ${isSprite ? 'shader.setSprite(16, 16, 3, 5, 6, 4, 90, 4, 2, 12, 10);' : ''}
      shader.draw(${reads ? 'texture, true' : ''});
      System.out.println(); }`;
  }

  let recordings: unknown[][][];
  const engines = launchEngines();
  afterAll(async () => (await engines).close());

  beforeAll(() => {
    for (const [key, { names, read }] of exported) {
      writeFiles(folder, { [`${packageOf(key)}/${names[0]}`]: `package ${packageOf(key)};\n${read()}` });
    }
    writeFiles(folder, {
      'Main.java': `import static android.opengl.GLES20.*;
public class Main {
  static int texture(String file, int filter) {
    int[] made = new int[1];
    glGenTextures(1, made, 0);
    glBindTexture(GL_TEXTURE_2D, made[0]);
    record("upload", 0, file);
    for (int name : new int[] {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) glTexParameteri(GL_TEXTURE_2D, name, filter);
    for (int name : new int[] {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, name, GL_CLAMP_TO_EDGE);
    return made[0];
  }
  public static void main(String[] words) { ${run.map(use).join('\n')} }
}`,
    });
    const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
    execFileSync(
      'javac',
      ['-J-XX:TieredStopAtLevel=1', '-encoding', 'ascii', '--release', '8', '-d', 'classes', ...sources],
      { cwd: folder },
    );
    const printed = execFileSync('java', ['-cp', 'classes', 'Main'], { cwd: folder, encoding: 'utf8' });
    recordings = printed
      .trim()
      .split(/\r?\n\r?\n/)
      .map((lines) => lines.split('\n').map((line) => JSON.parse(line)));
  }, 600_000);

  test('every class compiles against the stubs', () => {
    const compiled = [...exported].filter(([key, { names }]) =>
      readdirSync(`${folder}/classes/${packageOf(key)}`).includes(names[0].replace('.java', '.class')),
    );
    expect(compiled).toHaveLength(Object.keys(inputs).length * TARGETS.length);
  });

  test("the Android class's calls, replayed on WebGL 1, draw the preview's picture", { timeout: 600_000 }, async () => {
    await (
      await engines
    ).withPage(`${folder}/..`, undefined, async (page) => {
      // WebGL 1 cannot repeat a texture of any size, as phones can; the class then clamps.
      for (const [index, name] of [...run.entries()].filter(([, each]) => !each.includes('image'))) {
        const served = `/${exported.get(`android ${name}`)!.folder.split('/').at(-1)}/out`;
        await page.evaluate(replayScript(recordings[index], served, name === 'sprites' ? [12, 10] : [WIDTH, HEIGHT]));
        const options = name === 'sprites' ? { atlas: 'page.json', region: 'hero' } : { time: TIME };
        expectSamePicture(await canvasPixels(page), await render(inputs[name], options), name);
      }
    });
  });
});
