import type { Platform } from '../glsl/platform';
import { eachShader } from '../model';
import { singlePass } from '../single-pass';
import { className } from '../text';
import { phaser3Module } from '../web/phaser3';
import { phaser4Module } from '../web/phaser4';

const platform: Platform = {
  title: 'Phaser',
  version: 100,
  strict: true,
  inputs: { inPosition: 'attribute vec2', inTexCoord: 'attribute vec2' },
  clip: 'vec4(inPosition, 0.0, 1.0)',
  area: {
    local: 'vec2(inTexCoord.x, 1.0 - inTexCoord.y)',
    place: 'vec4($ * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0)',
  },
};

export const phaser = eachShader(async (shader, around) => {
  const exported = await singlePass(shader, platform, around);
  const modules = [{ path: `${className(shader, 'Filter')}.js`, content: phaser4Module(exported, around.stage) }];
  if (exported.program.readsSprite) {
    around.notify(
      `${shader.path}: written for Phaser 4 only, because Phaser 3's effects cannot feed the sprite built-ins.`,
    );
  } else modules.push({ path: `${className(shader, 'Pipeline')}.js`, content: phaser3Module(exported, around.stage) });
  return [...modules, ...exported.assets.map((asset) => asset.file)];
});
