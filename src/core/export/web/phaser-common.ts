import type { RgbaImage } from '../../image/image';
import { hasPowerOfTwoSides, type Asset, type SceneInput, type SinglePass } from '../single-pass';
import { code, paragraphs } from '../text';
import { copyingShader, dateHelper, glslLiteral, imageLoader } from './script';

/** Phaser hands a filter its picture v up, premultiplied and smooth. Any other form takes a copy. */
export function needsCopy(scene: SceneInput | undefined): scene is SceneInput {
  return scene !== undefined && (!scene.vUp || !scene.premultiplied || scene.filter === 'nearest');
}

function createTexture({ filter, wrap, file }: Asset, index: number): string {
  const isFull = hasPowerOfTwoSides(file.content as RgbaImage);
  const magnify = filter === 'nearest' ? 'gl.NEAREST' : 'gl.LINEAR';
  const minify = filter === 'mipmap' && isFull ? 'gl.LINEAR_MIPMAP_LINEAR' : magnify;
  const wrapping = `gl.${{ clamp: 'CLAMP_TO_EDGE', repeat: 'REPEAT', mirror: 'MIRRORED_REPEAT' }[isFull ? wrap : 'clamp']}`;
  return `renderer.createTexture2D(0, ${minify}, ${magnify}, ${wrapping}, ${wrapping}, gl.RGBA, IMAGES[${index}]),`;
}

/** What the modules for both versions start with. */
export function preamble({ program, scene, assets }: SinglePass): string {
  const uv = scene?.vUp ? 'outTexCoord' : 'vec2(outTexCoord.x, 1.0 - outTexCoord.y)';
  const inputs = 'varying vec2 outTexCoord;\nuniform sampler2D uMainSampler;';
  const extensions = [...program.fragment.matchAll(/^#extension GL_(\w+)/gm)].map(([, name]) => name);
  return paragraphs(
    "import * as Phaser from 'phaser';",
    `const VERTEX = ${glslLiteral(program.vertex)};`,
    `const FRAGMENT = ${glslLiteral(program.fragment)};`,
    needsCopy(scene) &&
      `const COPY = ${glslLiteral(copyingShader(inputs, `texture2D(uMainSampler, ${uv})`, scene.premultiplied))};`,
    imageLoader(assets),
    dateHelper(program.fed),
    code`
/** Enables what the shader needs, and returns its textures. */
function prepare(renderer) {
  const { gl } = renderer;
  ${extensions.map((name) => `gl.getExtension('${name}');`)}
  return [
    ${assets.map(createTexture)}
  ];
}`,
  );
}
