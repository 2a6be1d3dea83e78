// 10,000 animated sprites under a post effect, beside the same scene and effect in Pixi 8.
import type * as Pixi from 'pixi.js';
import { launchEngines } from '../tests/support/engines';
import { repository } from '../tests/support/files';
import { addTimers, race } from './support/frame-timing';
import { report } from './support/report';

declare const PIXI: typeof Pixi;

const EFFECT = `in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform float uTime;
void main() { finalColor = texture(uTexture, vTextureCoord + 0.01 * sin(vTextureCoord.yx * 30.0 + uTime)); }`;

const engines = await launchEngines();
const { ours, other } = await engines.withPage(repository, 'pixi', async (page) => {
  await addTimers(page);
  await page.evaluate(async (effect) => {
    const [width, height, side, frameCount] = [800, 480, 16, 8];
    const image = {
      width: side * frameCount,
      height: side,
      data: new Uint8Array(side * side * frameCount * 4).map((_, at) => (at * 7) % 256),
    };
    const places = Array.from({ length: 10_000 }, (_, index) => ({
      x: (index * 37.3) % width,
      y: (index * 11.7) % height,
      rotation: index % 360,
      timeOffset: index / 997,
    }));

    const engine = live.startLiveEngine({ '/a.frag': effect, '/page.png': image }, false);
    const regions = Array.from({ length: frameCount }, (_, id) => ({
      id,
      name: `${id}`,
      page: 0,
      x: id * side,
      y: 0,
      width: side,
      height: side,
      rotation: 0 as const,
    }));
    const animations = [
      { name: 'run', direction: 'forward' as const, frames: regions.map(({ id }) => ({ region: id })) },
    ];
    engine.api.setPlaying(false);
    engine.api.setAtlas('/page.json', {
      pages: [{ image: '/page.png', width: image.width, height: side }],
      regions,
      animations,
    });
    const picture = { atlas: '/page.json', animation: 'run' };
    await engine.show({
      scene: { sprites: places.map((place) => ({ ...place, picture })) },
      effects: [{ shader: '/a.frag' }],
    });

    const renderer = new PIXI.WebGLRenderer();
    await renderer.init({ width, height, antialias: false, background: 0x19a0e0 });
    // It would run in our turns.
    PIXI.Ticker.system.stop();
    const source = new PIXI.BufferImageSource({
      resource: image.data,
      width: image.width,
      height: side,
      format: 'rgba8unorm',
      scaleMode: 'nearest',
    });
    const textures = regions.map(({ x }) => new PIXI.Texture({ source, frame: new PIXI.Rectangle(x, 0, side, side) }));
    const stage = new PIXI.Container();
    const sprites = places.map(({ x, y, rotation }) =>
      stage.addChild(
        new PIXI.Sprite({ texture: textures[0], x: x + side / 2, y: y + side / 2, anchor: 0.5, angle: rotation }),
      ),
    );
    const filter = PIXI.Filter.from({
      gl: { vertex: PIXI.defaultFilterVert, fragment: effect },
      resources: { clock: { uTime: { value: 0, type: 'f32' } } },
    });
    stage.filters = [filter];
    stage.filterArea = new PIXI.Rectangle(0, 0, width, height);
    const draw = (time: number) => {
      filter.resources.clock.uniforms.uTime = time;
      for (const [index, sprite] of sprites.entries())
        sprite.texture = textures[Math.floor((time + places[index].timeOffset) * 10) % frameCount];
      renderer.render(stage);
    };
    globalThis.contenders = { ours: () => timeEngine(engine), other: () => timeDrawing(renderer.gl, draw) };
  }, EFFECT);
  return race(page);
});
await engines.close();

const name = '10,000 animated sprites under a post effect';
report({
  name: `${name}, frame`,
  unit: 'ms',
  ours: ours.frame,
  other: { name: 'Pixi 8', value: other.frame },
  atMost: 1,
});
// In the window this time is a worker's, and the main thread spends none.
report({
  name: `${name}, script time a frame`,
  unit: 'ms',
  ours: ours.script,
  other: { name: 'Pixi 8', value: other.script },
  atMost: 0.5,
});
