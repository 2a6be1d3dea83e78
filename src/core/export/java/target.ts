import type { Stage } from '../../project/schema';
import type { Platform } from '../glsl/platform';
import { eachShader, type Target } from '../model';
import { singlePass, type SinglePass } from '../single-pass';
import { className, provenance } from '../text';

/** A source file with the imports that its body mentions. `candidates` are full class names. */
function javaFile(comment: string, candidates: readonly string[], body: string): string {
  const words = new Set(body.replace(/^\s*".*|\/\*[^]*?\*\//gm, '').match(/\w+/g));
  const imports = [...candidates, 'java.util.Calendar'].filter((name) =>
    words.has(name.slice(name.lastIndexOf('.') + 1)),
  );
  return `${comment}\n\n${imports
    .toSorted()
    .map((name) => `import ${name};`)
    .join('\n')}\n\n${body}\n`;
}

/** One Java class for each shader, and its images. */
export function javaTarget(
  platform: Platform,
  suffix: string,
  imports: readonly string[],
  write: (exported: SinglePass, name: string, stage: Stage) => string,
): Target {
  return eachShader(async (shader, around) => {
    const exported = await singlePass(shader, platform, around);
    const name = className(shader, suffix);
    const comment = `// ${provenance(shader)} Add your package line here.`;
    if (shader.dialect.premultiplied && (shader.isMaterial || exported.program.readsSprite)) {
      around.notify(
        `${shader.path}: writes premultiplied colours, so blend its sprites with ONE, ONE_MINUS_SRC_ALPHA.`,
      );
    }
    return [
      { path: `${name}.java`, content: javaFile(comment, imports, write(exported, name, around.stage)) },
      ...exported.assets.map(({ file }) => file),
    ];
  });
}
