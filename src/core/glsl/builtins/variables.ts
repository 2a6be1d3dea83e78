import type { Availability } from './entry';

export interface VariableEntry extends Availability {
  /** As it would be declared, without the name. */
  declared: string;
  /** Where GLSL ES 1.00 gives it another precision. */
  declaredInEs2?: string;
  doc: string;
}

function limit(what: string, only?: 100 | 300): VariableEntry {
  return { declared: 'const mediump int', doc: `${what} on this GPU.`, only };
}

export const builtinVariables: Record<string, VariableEntry> = {
  gl_FragCoord: {
    declared: 'highp vec4',
    declaredInEs2: 'mediump vec4',
    doc: "This pixel's position, in pixels from the bottom left. Pixel centres are at 0.5, 1.5 and so on.",
    stage: 'fragment',
  },
  gl_FragColor: {
    declared: 'mediump vec4',
    doc: "Write this pixel's red, green, blue and alpha here, each from 0 to 1.",
    stage: 'fragment',
    only: 100,
  },
  gl_FragData: {
    declared: 'mediump vec4[]',
    doc: 'One output colour per render target. The first is `gl_FragColor` by another name.',
    stage: 'fragment',
    only: 100,
  },
  gl_FragDepth: { declared: 'highp float', doc: "Overrides this pixel's depth.", stage: 'fragment', only: 300 },
  gl_FragDepthEXT: {
    declared: 'highp float',
    doc: "Overrides this pixel's depth.",
    stage: 'fragment',
    only: 100,
    extension: 'GL_EXT_frag_depth',
  },
  gl_FrontFacing: { declared: 'bool', doc: 'False when the triangle is seen from behind.', stage: 'fragment' },
  gl_PointCoord: { declared: 'mediump vec2', doc: 'Runs from 0 to 1 across a point sprite.', stage: 'fragment' },
  gl_Position: {
    declared: 'highp vec4',
    doc: "Write the vertex's clip-space position here: -1 to 1 spans the target, with y up.",
    stage: 'vertex',
  },
  gl_PointSize: {
    declared: 'highp float',
    declaredInEs2: 'mediump float',
    doc: "Write a point sprite's width in pixels here.",
    stage: 'vertex',
  },
  gl_VertexID: { declared: 'highp int', doc: "This vertex's index.", stage: 'vertex', only: 300 },
  gl_InstanceID: { declared: 'highp int', doc: 'Which copy is being drawn, from 0.', stage: 'vertex', only: 300 },
  gl_MaxVertexAttribs: limit('How many attributes a vertex can have'),
  gl_MaxVertexUniformVectors: limit('How many vec4 uniforms a vertex shader can have'),
  gl_MaxFragmentUniformVectors: limit('How many vec4 uniforms a fragment shader can have'),
  gl_MaxVaryingVectors: limit('How many vec4 varyings a program can have', 100),
  gl_MaxVertexOutputVectors: limit('How many vec4 outputs a vertex shader can have', 300),
  gl_MaxFragmentInputVectors: limit('How many vec4 inputs a fragment shader can have', 300),
  gl_MaxTextureImageUnits: limit('How many textures a fragment shader can read'),
  gl_MaxVertexTextureImageUnits: limit('How many textures a vertex shader can read'),
  gl_MaxCombinedTextureImageUnits: limit('How many textures both shaders together can read'),
  gl_MaxDrawBuffers: limit('How many render targets one draw can write'),
  gl_MinProgramTexelOffset: limit('The lowest texel offset allowed', 300),
  gl_MaxProgramTexelOffset: limit('The highest texel offset allowed', 300),
};
