import { andEngine } from './andengine';
import { cocos } from './cocos';
import { SECONDS, SIZE, type Dialect, type DialectUniform } from './dialect';
import { gameMaker } from './gamemaker';
import { glslViewer } from './glslviewer';
import { libGdx } from './libgdx';
import { phaser } from './phaser';
import { pixi7, pixi8 } from './pixi';
import { sandbox } from './sandbox';
import { shadertoy } from './shadertoy';

/** Where several fit a shader equally well, the earlier one wins. */
export const dialects: readonly Dialect[] = [
  andEngine,
  sandbox,
  glslViewer,
  shadertoy,
  libGdx,
  cocos,
  gameMaker,
  pixi7,
  pixi8,
  phaser,
];

const simplified = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** Takes a name, title or alias, in any case and with any punctuation. */
export function dialectNamed(name: string): Dialect | undefined {
  return dialects.find((dialect) =>
    [dialect.name, dialect.title, ...(dialect.aliases ?? [])].some((known) => simplified(known) === simplified(name)),
  );
}

// Games feed their own clock and size under whatever name the tutorial used, so these work in every dialect.
const borrowed = new Map<string, DialectUniform>([
  ...[shadertoy, glslViewer, sandbox].flatMap(({ uniforms }) =>
    Object.entries(uniforms).filter(([, { feed }]) => feed),
  ),
  ['uTime', SECONDS],
  ['uResolution', SIZE],
]);

/** What a uniform of this name means in the dialect; undefined for one of the user's own. */
export function dialectUniform(dialect: Dialect, name: string): DialectUniform | undefined {
  return Object.hasOwn(dialect.uniforms, name) ? dialect.uniforms[name] : borrowed.get(name);
}
