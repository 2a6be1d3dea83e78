import { NEAREST_CLAMPED, PICTURE, PROJECTION, type Dialect } from './dialect';

export const libGdx: Dialect = {
  name: 'libgdx',
  title: 'libGDX',
  version: 100,
  uniforms: { u_texture: PICTURE, u_projTrans: PROJECTION },
  varyings: { v_texCoords: 'uv', v_color: 'colour' },
  v: 'down',
  images: NEAREST_CLAMPED,
  buffers: NEAREST_CLAMPED,
};
