import { LINEAR_CLAMPED, PICTURE, PROJECTION, type Dialect, type DialectUniform } from './dialect';

const inputSize: DialectUniform = { type: 'vec4', feed: 'inputSize', doc: "The input's size, then 1 over it." };
const inputClamp: DialectUniform = { type: 'vec4', feed: 'inputClamp', doc: 'The least and greatest UV to sample.' };
const outputFrame: DialectUniform = { type: 'vec4', feed: 'outputFrame', doc: 'The filtered area: x, y, and size.' };

const filter = {
  version: 100,
  precision: 'mediump',
  varyings: { vTextureCoord: 'uv', vFilterCoord: 'uv', vColor: 'premultipliedColour' },
  v: 'down',
  premultiplied: true,
  wholeTexture: true,
  images: LINEAR_CLAMPED,
  buffers: LINEAR_CLAMPED,
} as const;

export const pixi7: Dialect = {
  ...filter,
  name: 'pixi7',
  title: 'Pixi 7 filter',
  uniforms: {
    uSampler: PICTURE,
    inputSize,
    inputPixel: inputSize,
    inputClamp,
    outputFrame,
    filterArea: { type: 'vec4', feed: 'filterArea', doc: "Pixi 4's name for the input's size, then its offset." },
    filterClamp: inputClamp,
    projectionMatrix: { ...PROJECTION, type: 'mat3' },
  },
};

export const pixi8: Dialect = {
  ...filter,
  name: 'pixi8',
  title: 'Pixi 8 filter',
  aliases: ['pixi'],
  output: 'finalColor',
  uniforms: {
    uTexture: PICTURE,
    uInputSize: inputSize,
    uInputPixel: inputSize,
    uInputClamp: inputClamp,
    uOutputFrame: outputFrame,
    uGlobalFrame: outputFrame,
    uOutputTexture: { type: 'vec4', feed: 'outputTexture', doc: "The target's size, then the direction of y." },
  },
};
