import type { Stage } from '../../project/schema';
import type { Platform } from '../glsl/platform';
import { eachShader, type Target } from '../model';
import { singlePass, type SinglePass } from '../single-pass';
import { className } from '../text';

/** One Java class for each shader, and its images. */
export function javaTarget(
  platform: Platform,
  suffix: string,
  write: (exported: SinglePass, name: string, stage: Stage) => string,
): Target {
  return eachShader(async (shader, around) => {
    const exported = await singlePass(shader, platform, around);
    const name = className(shader, suffix);
    if (shader.dialect.premultiplied && (shader.isMaterial || exported.program.readsSprite)) {
      around.notify(
        `${shader.path}: writes premultiplied colours, so blend its sprites with ONE, ONE_MINUS_SRC_ALPHA.`,
      );
    }
    return [
      { path: `${name}.java`, content: write(exported, name, around.stage) },
      ...exported.assets.map(({ file }) => file),
    ];
  });
}
