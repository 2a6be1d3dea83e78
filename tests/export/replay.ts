/**
 * A script that repeats, on WebGL 1, the OpenGL ES 2 calls that the GLES20 stub printed, and leaves the picture on a canvas.
 * Each call is its name, the last object's number, and its arguments. `upload` stands for a Bitmap of that file.
 */
export const replayScript = (calls: unknown[][], folder: string, [width, height]: number[]) => `(async () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: ${width}, height: ${height} });
  document.body.replaceChildren(canvas);
  const gl = canvas.getContext('webgl', { preserveDrawingBuffer: true, premultipliedAlpha: false, antialias: false });
  for (const name of gl.getSupportedExtensions()) gl.getExtension(name);
  const objects = [null];
  const OBJECTS = { bindTexture: [1], bindFramebuffer: [1], bindRenderbuffer: [1], bindBuffer: [1], attachShader: [0, 1], framebufferTexture2D: [3], framebufferRenderbuffer: [3] };
  for (const [called, last, ...values] of ${JSON.stringify(calls)}) {
    const name = called.replace(/^gl(.)/, (_, first) => first.toLowerCase());
    const takesObjects = OBJECTS[name] ?? (/^(uniform|shaderSource|compileShader|linkProgram|useProgram|bindAttrib|getUniformLocation)/.test(name) ? [0] : []);
    for (const index of takesObjects) values[index] = objects[values[index]];
    if (/^(delete|getString|get.*iv$)/.test(name)) continue;
    if (name === 'upload') {
      const bitmap = await createImageBitmap(await (await fetch('${folder}/' + values[0])).blob(), { premultiplyAlpha: 'none' });
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    } else if (/^gen.*s$/.test(name)) for (const id of values[1]) objects[id] = gl['create' + name.slice(3, -1)]();
    else if (/^(create|getUniformLocation)/.test(name)) objects[last] = gl[name](...values);
    else if (/^uniform.*v$/.test(name)) gl[name](values[0], ...values.slice(2, -1));
    else if (name === 'vertexAttribPointer') {
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(values.pop()), gl.STATIC_DRAW);
      gl.vertexAttribPointer(...values, 0);
    } else gl[name](...values);
    if (gl.getError()) throw new Error(called + ' failed');
  }
})()`;
