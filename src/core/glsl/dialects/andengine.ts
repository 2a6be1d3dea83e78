import { NEAREST_CLAMPED, numberedSamplers, PROJECTION, SECONDS, SIZE, type Dialect } from './dialect';

export const andEngine: Dialect = {
  name: 'andengine',
  title: 'AndEngine',
  version: 100,
  commonNames: ['time', 'resolution', 'u_color', 'u_alpha'],
  uniforms: {
    ...numberedSamplers('u_texture_', 10),
    time: SECONDS,
    resolution: SIZE,
    u_modelViewProjectionMatrix: PROJECTION,
    u_color: { type: 'vec4', initial: [1, 1, 1, 1], doc: "The entity's colour." },
    u_alpha: { type: 'float', initial: [1], doc: "The entity's opacity." },
  },
  varyings: { v_textureCoordinates: 'uv', v_color: 'colour' },
  v: 'up',
  images: NEAREST_CLAMPED,
  buffers: NEAREST_CLAMPED,
};
