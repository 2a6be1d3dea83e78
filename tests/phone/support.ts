import { simulatePhone } from '../../src/core/glsl/phone/simulate';
import { floatsFromMesa, type MesaDraw } from '../support/mesa';

export const VERSIONS = [100, 300] as const;

/** Wraps code that leaves its answer in `result`. Whatever comes before ` @ ` goes outside `main`. */
export function shaderFor(code: string, version: 100 | 300) {
  const [body, globals = ''] = code.split(' @ ').reverse();
  const output = version === 300 ? 'colour' : 'gl_FragColor';
  const text = `precision mediump float;
    uniform float big, one, tenth, time;
    uniform highp float exact;
    ${version === 300 ? 'out highp vec4 colour;' : ''}
    ${globals}
    void main() {
      highp float result;
      ${body}
      ${output} = vec4(result, 0., 0., 1.);
    }`;
  return version === 300 ? `#version 300 es\n${text.replace(/texture2D/g, 'texture').replace('varying', 'in')}` : text;
}

/** From 2048 up, 16-bit floats are 2 apart. */
export const uniforms = { big: [2048], one: [1], tenth: [0.1], time: [600.3], exact: [2049] };

/** With every qualifier raised to highp, Mesa computes as a desktop does, so all rounding is the transform's. */
export function simulated(draw: MesaDraw) {
  const fragment = simulatePhone(draw.fragment, 'fragment')
    .replace(/\b(mediump|lowp)\b/g, 'highp')
    .replace('precision highp float', 'precision highp int; precision highp sampler2D; $&');
  return floatsFromMesa({ ...draw, fragment });
}
