import { detectDialect } from '../../src/core/glsl/dialects/detect';
import { buildProgram, printStage } from '../../src/core/glsl/program/program';
import { floatsFromMesa, type MesaDraw } from '../support/mesa';

/** The GLSL ES 3.00 that the engine compiles for a shader. Undefined if it finds a fault first. */
export function translated(texts: { fragment: string; vertex?: string }, phone: boolean) {
  const options = { role: 'buffer', macros: {}, shapes: {}, smoothSprites: false } as const;
  const program = buildProgram(texts, { ...options, dialect: detectDialect(texts.fragment), phone });
  if (!('tokens' in program)) return undefined;
  return { fragment: printStage(program.tokens.fragment), vertex: printStage(program.tokens.vertex) };
}

export const onPhone = (fragment: string) => translated({ fragment }, true)?.fragment;

/** With every qualifier raised to highp, Mesa computes as a desktop does, so all rounding is the phone view's. */
export function simulated(draw: MesaDraw) {
  const fragment = onPhone(draw.fragment)!
    .replace(/\b(mediump|lowp)\b/g, 'highp')
    .replace('\n', '\nprecision highp int; precision highp sampler2D;');
  const vertex = `#version 300 es
    in vec2 a_corner; out vec2 v_uv; flat out int fs_vertexLoop;
    void main() { v_uv = a_corner * .5 + .5; fs_vertexLoop = 0; gl_Position = vec4(a_corner, 0., 1.); }`;
  return floatsFromMesa({ ...draw, vertex, fragment, uniforms: { ...draw.uniforms, fs_budget: [100_000] } });
}
