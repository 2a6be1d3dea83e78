export type Gl = WebGL2RenderingContext & { canvas: OffscreenCanvas };

const EXTENSIONS = ['EXT_color_buffer_float', 'OES_texture_float_linear'];

/** The canvas holds straight alpha, as our targets do, so that a last pass can draw into it as it would into them. */
export function openContext(canvas: OffscreenCanvas): Gl | undefined {
  const options = { antialias: false, depth: false, premultipliedAlpha: false, powerPreference: 'high-performance' };
  return (canvas.getContext('webgl2', options) as Gl | null) ?? undefined;
}

/** A restored context needs this again. */
export function prepareContext(gl: Gl): void {
  for (const name of EXTENSIONS) gl.getExtension(name);
  gl.disable(gl.DITHER);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
}

export interface Linking {
  program: WebGLProgram;
  vertex: WebGLShader;
  fragment: WebGLShader;
}

/** Starts compiling and linking. */
export function startLinking(gl: Gl, vertexText: string, fragmentText: string): Linking {
  const program = gl.createProgram();
  const [vertex, fragment] = [vertexText, fragmentText].map((text, index) => {
    const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) throw new Error('The graphics context was lost.');
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  return { program, vertex, fragment };
}

export function release(gl: Gl, { program, vertex, fragment }: Linking): void {
  gl.deleteProgram(program);
  gl.deleteShader(vertex);
  gl.deleteShader(fragment);
}
