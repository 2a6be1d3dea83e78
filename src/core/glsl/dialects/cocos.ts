import { LINEAR_CLAMPED, numberedSamplers, PROJECTION, type Dialect } from './dialect';

export const cocos: Dialect = {
  name: 'cocos',
  title: 'cocos2d-x',
  aliases: ['cocos2d'],
  version: 100,
  declaresUniforms: true,
  precision: 'mediump',
  uniforms: {
    ...numberedSamplers('CC_Texture', 4),
    CC_Time: { type: 'vec4', feed: 'cocosTime', doc: 'With t in seconds: t/10, t, 2t and 4t.' },
    CC_SinTime: { type: 'vec4', feed: 'cocosSinTime', doc: 'The sines of t/8, t/4, t/2 and t.' },
    CC_CosTime: { type: 'vec4', feed: 'cocosCosTime', doc: 'The cosines of t/8, t/4, t/2 and t.' },
    CC_PMatrix: PROJECTION,
    CC_MVPMatrix: PROJECTION,
    CC_MVMatrix: { type: 'mat4', feed: 'identity', doc: 'The model-view matrix.' },
  },
  varyings: { v_texCoord: 'uv', v_fragmentColor: 'premultipliedColour' },
  v: 'down',
  premultiplied: true,
  images: LINEAR_CLAMPED,
  buffers: LINEAR_CLAMPED,
};
