import { LINEAR_CLAMPED, numberedSamplers, SECONDS, SIZE, type Dialect } from './dialect';

export const glslViewer: Dialect = {
  name: 'glslviewer',
  title: 'Book of Shaders, glslViewer',
  aliases: ['bookofshaders', 'thebookofshaders', 'glslcanvas'],
  version: 100,
  bufferMacros: true,
  uniforms: {
    ...numberedSamplers('u_tex', 8),
    ...numberedSamplers('u_buffer', 8),
    ...numberedSamplers('u_doubleBuffer', 8),
    u_tex0Resolution: { type: 'vec2', doc: 'The size of `u_tex0` in pixels. Every sampler has one like it.' },
    u_time: SECONDS,
    u_delta: { type: 'float', feed: 'timeDelta', doc: 'Seconds since the previous frame.' },
    u_date: { type: 'vec4', feed: 'date', doc: 'Year, month from 0, day, and seconds since midnight.' },
    u_frame: { type: 'int', feed: 'frame', doc: 'The number of this frame, from 0.' },
    u_resolution: SIZE,
    u_mouse: { type: 'vec2', feed: 'mouse', doc: 'The pointer, in pixels from the bottom left.' },
  },
  varyings: { v_texcoord: 'uv' },
  v: 'up',
  wholeTexture: true,
  images: { filter: 'linear', wrap: 'repeat' },
  buffers: LINEAR_CLAMPED,
};
