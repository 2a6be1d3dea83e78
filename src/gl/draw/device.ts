import { NEAREST_CLAMPED } from '../../core/glsl/dialects/dialect';
import { prepareContext, startLinking, type Gl } from '../context';
import { drawInto, type Surface, type Texture } from './target';
import { Textures } from './textures';

const QUAD = `#version 300 es
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID >> 1, gl_VertexID & 1);
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}`;

const fragmentFor = (statements: string): string => `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D pictures[2];
in vec2 uv;
out vec4 colour;
void main() { ${statements} }`;

/** A context with what all drawing on it shares. */
export class Device {
  readonly gl: Gl;
  readonly textures: Textures;
  readonly largestSide: number;
  readonly #helpers = new Map<string, WebGLProgram>();

  constructor(gl: Gl) {
    prepareContext(gl);
    this.gl = gl;
    this.textures = new Textures(gl);
    this.largestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  canvas(): Surface {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.gl;
    return { framebuffer: null, width, height, precision: 'byte' };
  }

  /** Covers the viewport. The vertex shader makes the corners. */
  drawQuad(): void {
    this.gl.drawArrays(this.gl.TRIANGLE_STRIP, 0, 4);
  }

  /** Fills a surface, or the columns of it from `left`, by GLSL that sets `colour` from `pictures` and `uv`. */
  fill(surface: Surface, statements: string, pictures: Texture[], left = 0): void {
    const { gl, textures } = this;
    drawInto(gl, surface);
    gl.viewport(left, 0, pictures[0].width, surface.height);
    gl.useProgram(this.#helper(statements));
    textures.forgetBindings();
    for (const [unit, picture] of pictures.entries()) textures.bind(unit, picture, NEAREST_CLAMPED);
    this.drawQuad();
  }

  /** Copies the first columns of a byte target to the canvas, at `left`. It costs far less than drawing them. */
  showBytes({ framebuffer, height }: Surface, left: number, columns: number): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, columns, height, left, 0, left + columns, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  #helper(statements: string): WebGLProgram {
    const known = this.#helpers.get(statements);
    if (known) return known;
    const { program } = startLinking(this.gl, QUAD, fragmentFor(statements));
    this.gl.useProgram(program);
    this.gl.uniform1iv(this.gl.getUniformLocation(program, 'pictures'), [
      0,
      Number(statements.includes('pictures[1]')),
    ]);
    this.#helpers.set(statements, program);
    return program;
  }
}
