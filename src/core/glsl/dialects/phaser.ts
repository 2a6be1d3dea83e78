import { LINEAR_CLAMPED, numberedSamplers, PICTURE, PROJECTION, SECONDS, SIZE, type Dialect } from './dialect';
import { sandbox } from './sandbox';

export const phaser: Dialect = {
  name: 'phaser',
  title: 'Phaser',
  aliases: ['phaser3', 'phaser4'],
  version: 100,
  provides: {
    // Phaser 4 adds it to its filters.
    boundedSampler: `vec4 boundedSampler(sampler2D picture, vec2 at) {
      return min(at.x, at.y) < 0.0 || max(at.x, at.y) > 1.0 ? vec4(0.0) : texture(picture, at);
    }`,
  },
  uniforms: {
    uMainSampler: PICTURE,
    ...numberedSamplers('iChannel', 4),
    time: SECONDS,
    resolution: SIZE,
    mouse: sandbox.uniforms.mouse,
    uProjectionMatrix: PROJECTION,
    uViewMatrix: { type: 'mat4', feed: 'identity', doc: "The camera's matrix." },
  },
  // Phaser packs its tints with blue first, and its shaders read them as `outTint.bgr`.
  varyings: { outTexCoord: 'uv', outTint: 'bgraColour', fragCoord: 'pixel' },
  v: 'up',
  premultiplied: true,
  images: LINEAR_CLAMPED,
  buffers: LINEAR_CLAMPED,
};
