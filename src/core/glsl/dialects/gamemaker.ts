import { NEAREST_CLAMPED, PICTURE, type Dialect } from './dialect';

export const gameMaker: Dialect = {
  name: 'gamemaker',
  title: 'GameMaker',
  version: 100,
  declaresUniforms: true,
  precision: 'mediump',
  macros: {
    MATRIX_VIEW: '0',
    MATRIX_PROJECTION: '1',
    MATRIX_WORLD: '2',
    MATRIX_WORLD_VIEW: '3',
    MATRIX_WORLD_VIEW_PROJECTION: '4',
    MATRICES_MAX: '5',
  },
  uniforms: {
    gm_BaseTexture: PICTURE,
    gm_Matrices: { type: 'mat4[5]', feed: 'gameMakerMatrices', doc: 'The transforms, indexed by the MATRIX_ macros.' },
  },
  varyings: { v_vTexcoord: 'uv', v_vColour: 'colour' },
  v: 'down',
  images: NEAREST_CLAMPED,
  buffers: NEAREST_CLAMPED,
};
