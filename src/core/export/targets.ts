import type { Target } from './model';
import type { TargetName } from './target-list';
import { andEngine } from './targets/andengine';
import { android } from './targets/android';
import { glsl } from './targets/glsl';
import { html } from './targets/html';
import { libGdx } from './targets/libgdx';
import { phaser } from './targets/phaser';
import { pixi } from './targets/pixi';

export const targets: Record<TargetName, Target> = {
  glsl,
  android,
  andengine: andEngine,
  libgdx: libGdx,
  pixi,
  phaser,
  html,
};
