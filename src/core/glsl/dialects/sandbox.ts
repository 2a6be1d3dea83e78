import { LINEAR_CLAMPED, NEAREST_CLAMPED, SECONDS, SIZE, type Dialect } from './dialect';

export const sandbox: Dialect = {
  name: 'sandbox',
  title: 'GLSL Sandbox',
  aliases: ['glslsandbox'],
  version: 100,
  uniforms: {
    time: SECONDS,
    resolution: SIZE,
    mouse: { type: 'vec2', feed: 'mouseUnit', doc: 'The pointer, 0 to 1 from the bottom left.' },
    surfaceSize: {
      type: 'vec2',
      feed: 'surfaceSize',
      doc: 'The extent of `surfacePosition`: the aspect ratio, and 1.',
    },
    backbuffer: { type: 'sampler2D', doc: 'The previous frame.' },
  },
  varyings: { surfacePosition: 'surfacePosition' },
  v: 'up',
  wholeTexture: true,
  images: LINEAR_CLAMPED,
  buffers: NEAREST_CLAMPED,
};
