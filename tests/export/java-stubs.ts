/**
 * The parts of Android, AndEngine (GLES2) and libGDX that exported classes use, with the signatures of the real ones.
 * Every method without a body does nothing, but GLES20's print their calls for `replay.ts`.
 */

const GL_CONSTANTS = {
  ARRAY_BUFFER: 0x8892,
  BLEND: 0x0be2,
  CLAMP_TO_EDGE: 0x812f,
  COLOR_ATTACHMENT0: 0x8ce0,
  COMPILE_STATUS: 0x8b81,
  DEPTH_ATTACHMENT: 0x8d00,
  DEPTH_COMPONENT16: 0x81a5,
  DEPTH_TEST: 0x0b71,
  EXTENSIONS: 0x1f03,
  FLOAT: 0x1406,
  FRAGMENT_SHADER: 0x8b30,
  FRAMEBUFFER: 0x8d40,
  LINEAR: 0x2601,
  LINEAR_MIPMAP_LINEAR: 0x2703,
  LINK_STATUS: 0x8b82,
  MIRRORED_REPEAT: 0x8370,
  NEAREST: 0x2600,
  RENDERBUFFER: 0x8d41,
  REPEAT: 0x2901,
  RGBA: 0x1908,
  TEXTURE0: 0x84c0,
  TEXTURE_2D: 0x0de1,
  TEXTURE_MAG_FILTER: 0x2800,
  TEXTURE_MIN_FILTER: 0x2801,
  TEXTURE_WRAP_S: 0x2802,
  TEXTURE_WRAP_T: 0x2803,
  TRIANGLE_STRIP: 5,
  UNSIGNED_BYTE: 0x1401,
  VERTEX_SHADER: 0x8b31,
};
const constants = Object.entries(GL_CONSTANTS)
  .map(([name, value]) => `public static final int GL_${name} = ${value};`)
  .join('\n');

const uniformCalls = [1, 2, 3, 4].flatMap((size) => [
  ...['float', 'int'].flatMap((type) => [
    `void glUniform${size}${type[0]}(int${`, ${type}`.repeat(size)})`,
    `void glUniform${size}${type[0]}v(int, int, ${type}[], int)`,
  ]),
  ...(size > 1 ? [`void glUniformMatrix${size}fv(int, int, boolean, float[], int)`] : []),
]);
const sharedCalls = [
  ...uniformCalls,
  'void glActiveTexture(int)',
  'void glTexParameteri(int, int, int)',
  'void glGenerateMipmap(int)',
  'String glGetString(int)',
];
const androidCalls = [
  ...sharedCalls,
  ...['Textures', 'Framebuffers', 'Renderbuffers'].flatMap((kind) => [
    `void glGen${kind}(int, int[], int)`,
    `void glDelete${kind}(int, int[], int)`,
  ]),
  ...['BindTexture', 'BindFramebuffer', 'BindRenderbuffer', 'BindBuffer', 'AttachShader'].map(
    (name) => `void gl${name}(int, int)`,
  ),
  ...'CompileShader DeleteShader LinkProgram UseProgram DeleteProgram Disable EnableVertexAttribArray DisableVertexAttribArray'
    .split(' ')
    .map((name) => `void gl${name}(int)`),
  ...['Viewport', 'RenderbufferStorage', 'FramebufferRenderbuffer'].map((name) => `void gl${name}(int, int, int, int)`),
  ...['Shader', 'Program'].flatMap((kind) => [
    `void glGet${kind}iv(int, int, int[], int)`,
    `String glGet${kind}InfoLog(int)`,
  ]),
  'int glCreateProgram()',
  'int glCreateShader(int)',
  'int glGetUniformLocation(int, String)',
  'boolean glIsTexture(int)',
  'void glShaderSource(int, String)',
  'void glBindAttribLocation(int, int, String)',
  'void glTexImage2D(int, int, int, int, int, int, int, int, java.nio.Buffer)',
  'void glFramebufferTexture2D(int, int, int, int, int)',
  'void glVertexAttribPointer(int, int, int, boolean, int, java.nio.Buffer)',
  'void glVertexAttrib4f(int, float, float, float, float)',
  'void glDrawArrays(int, int, int)',
];

/** `void f(int, int)` as a method. The body is made from the name, the parameters' names and the result's type. */
function method(
  signature: string,
  modifiers = 'public',
  body = (_name: string, _values: string[], _type: string) => 'throw new Error();',
) {
  const [, head, list, rest] = /^(.*)\((.*)\)(.*)$/.exec(signature)!;
  const types = list.split(', ').filter(Boolean);
  const values = types.map((_, index) => `p${index}`);
  const start = head.startsWith('protected') ? '' : modifiers;
  const parameters = types.map((type, index) => `${type} ${values[index]}`).join(', ');
  return `${start} ${head}(${parameters})${rest} { ${body(head.split(' ').at(-1)!, values, head.split(' ')[0])} }`;
}

function recorded(name: string, values: string[], type: string) {
  const fills = /^glGen.*s$/.test(name)
    ? 'for (int i = 0; i < p0; i++) p1[p2 + i] = ++last;'
    : /^glGet.*iv$/.test(name)
      ? 'p2[p3] = 1;'
      : '';
  const result = { int: 'return last;', boolean: 'return true;', String: 'return "";' }[type] ?? '';
  return `${fills} ${type === 'int' ? 'last++;' : ''} record(${[`"${name}"`, 'last', ...values].join(', ')}); ${result}`;
}

const RECORDER = `static int last;
public static void record(Object... values) {
  StringBuilder line = new StringBuilder();
  for (Object value : values) {
    if (value instanceof java.nio.FloatBuffer) {
      float[] rest = new float[((java.nio.FloatBuffer) value).remaining()];
      ((java.nio.FloatBuffer) value).duplicate().get(rest);
      value = rest;
    }
    if (value instanceof String) value = '"' + ((String) value).replaceAll("[^ -~\\n]|[\\\\\\\\\\"]", " ").replace("\\n", "\\\\n") + '"';
    if (value instanceof float[]) value = java.util.Arrays.toString((float[]) value);
    if (value instanceof int[]) value = java.util.Arrays.toString((int[]) value);
    line.append(line.length() == 0 ? "[" : ",").append(value);
  }
  System.out.println(line + "]");
}`;

const members = (...signatures: string[]) => signatures.map((signature) => method(signature)).join('\n');
const attribute = (name: string) => `String ATTRIBUTE_${name} = ""; int ATTRIBUTE_${name}_LOCATION = 0;`;

/** By full name: what follows `public`, with `$` for the class's own name. */
const classes: Record<string, string> = {
  'android.opengl.GLES20': `class $ { ${constants} ${RECORDER} ${androidCalls.map((call) => method(call, 'public static', recorded)).join('\n')} }`,
  'android.opengl.GLUtils':
    'class $ { public static void texImage2D(int target, int level, Bitmap bitmap, int border) { GLES20.record("upload", 0, bitmap.file); } }',
  'android.graphics.Bitmap': 'class $ { public String file; public void recycle() {} }',
  'android.graphics.Rect': 'class $ {}',
  'android.graphics.BitmapFactory': `class $ { public static class Options { public boolean inPremultiplied; }
    public static Bitmap decodeStream(java.io.InputStream stream, Rect padding, Options options) {
      Bitmap bitmap = new Bitmap(); bitmap.file = new java.util.Scanner(stream).nextLine(); return bitmap; } }`,
  'android.content.res.AssetManager':
    'class $ { public java.io.InputStream open(String file) throws java.io.IOException { return new java.io.ByteArrayInputStream(file.getBytes()); } }',

  'org.andengine.engine.Engine': `class $ { ${members('Engine(EngineOptions)', 'void onDrawFrame(GLState) throws InterruptedException', 'Camera getCamera()', 'float getSecondsElapsedTotal()', 'TextureManager getTextureManager()', 'VertexBufferObjectManager getVertexBufferObjectManager()')} }`,
  'org.andengine.engine.camera.Camera': `class $ { ${members('int getSurfaceWidth()', 'int getSurfaceHeight()')} }`,
  'org.andengine.engine.options.EngineOptions': 'class $ {}',
  'org.andengine.entity.sprite.Sprite': `class $ { ${members('Sprite(float, float, ITextureRegion, VertexBufferObjectManager)', 'Sprite(float, float, ITextureRegion, VertexBufferObjectManager, org.andengine.opengl.shader.ShaderProgram)', 'void setBlendingEnabled(boolean)', 'void setShaderProgram(org.andengine.opengl.shader.ShaderProgram)', 'final void onDraw(GLState, Camera)', 'protected void preDraw(GLState, Camera)')} }`,
  'org.andengine.opengl.shader.ShaderProgram': `class $ { protected int mProgramID; ${members('ShaderProgram(String, String)', 'void setCompiled(boolean)', 'protected void link(GLState) throws ShaderProgramLinkException', 'void bind(GLState, VertexBufferObjectAttributes) throws ShaderProgramException', 'void unbind(GLState) throws ShaderProgramException')} }`,
  'org.andengine.opengl.shader.constants.ShaderProgramConstants': `interface $ { ${['POSITION', 'COLOR', 'TEXTURECOORDINATES'].map(attribute).join(' ')} String UNIFORM_MODELVIEWPROJECTIONMATRIX = ""; }`,
  'org.andengine.opengl.shader.exception.ShaderProgramException': 'class $ extends RuntimeException {}',
  'org.andengine.opengl.shader.exception.ShaderProgramLinkException': 'class $ extends ShaderProgramException {}',
  'org.andengine.opengl.texture.TextureManager': 'class $ {}',
  'org.andengine.opengl.texture.ITexture': 'interface $ { int getWidth(); int getHeight(); }',
  'org.andengine.opengl.texture.region.ITextureRegion': `interface $ { ${['ITexture getTexture()', 'boolean isRotated()', ...['TextureX', 'TextureY', 'Width', 'Height'].map((name) => `float get${name}()`)].map((each) => method(each, 'default')).join('\n')} }`,
  'org.andengine.opengl.texture.region.TextureRegion': `class $ implements ITextureRegion { ${members('TextureRegion(ITexture, float, float, float, float, boolean)')} }`,
  'org.andengine.opengl.texture.region.TextureRegionFactory': `class $ { ${members('static TextureRegion extractFromTexture(ITexture)')} }`,
  'org.andengine.opengl.texture.render.RenderTexture': `class $ implements ITexture { ${members('RenderTexture(TextureManager, int, int)', 'int getWidth()', 'int getHeight()', 'int getHardwareTextureID()', 'boolean isLoadedToHardware()', 'void begin(GLState, boolean, boolean)', ...['init', 'begin', 'end', 'bind', 'destroy'].map((name) => `void ${name}(GLState)`))} }`,
  'org.andengine.opengl.util.GLState': `class $ { ${members('float[] getModelViewProjectionGLMatrix()', 'void activeTexture(int)', 'void bindTexture(int)', 'int generateTexture()', 'void pushProjectionGLMatrix()', 'void popProjectionGLMatrix()', 'void loadProjectionGLMatrixIdentity()', 'void orthoProjectionGLMatrixf(float, float, float, float, float, float)')} }`,
  'org.andengine.opengl.vbo.VertexBufferObjectManager': 'class $ {}',
  'org.andengine.opengl.vbo.attribute.VertexBufferObjectAttributes': 'class $ {}',

  'com.badlogic.gdx.Gdx':
    'class $ { public static GL20 gl; public static Graphics graphics; public static Files files; }',
  'com.badlogic.gdx.Graphics': 'interface $ { int getBackBufferWidth(); int getBackBufferHeight(); }',
  'com.badlogic.gdx.Files': 'interface $ { FileHandle internal(String path); }',
  'com.badlogic.gdx.files.FileHandle': 'class $ {}',
  'com.badlogic.gdx.math.Matrix4': `class $ { ${members('Matrix4 setToOrtho2D(float, float, float, float)')} }`,
  'com.badlogic.gdx.utils.Disposable': 'interface $ { void dispose(); }',
  'com.badlogic.gdx.graphics.GL20': `interface $ { ${constants} ${sharedCalls.map((call) => method(call, 'default')).join('\n')} }`,
  'com.badlogic.gdx.graphics.Pixmap': 'class $ { public enum Format { RGBA8888 } }',
  'com.badlogic.gdx.graphics.Texture': `class $ { ${members('Texture(FileHandle)', 'void bind(int)', 'int getWidth()', 'int getHeight()', 'void dispose()')} }`,
  'com.badlogic.gdx.graphics.g2d.Batch': `interface $ { ${['void flush()', 'void setShader(com.badlogic.gdx.graphics.glutils.ShaderProgram)', 'float getPackedColor()', 'void draw(Texture, float[], int, int)'].map((each) => method(each, 'default')).join('\n')} }`,
  'com.badlogic.gdx.graphics.g2d.SpriteBatch': `class $ implements Batch { ${members('SpriteBatch(int)', 'Matrix4 getProjectionMatrix()', `void draw(Texture${', float'.repeat(8)})`, ...['begin', 'end', 'disableBlending', 'dispose'].map((name) => `void ${name}()`))} }`,
  'com.badlogic.gdx.graphics.g2d.TextureAtlas': `class $ { public static class AtlasRegion { public float offsetX, offsetY; public int originalWidth, originalHeight; public boolean rotate;
    ${members('Texture getTexture()', 'int getRegionX()', 'int getRegionY()', 'float getRotatedPackedWidth()', 'float getRotatedPackedHeight()')} } }`,
  'com.badlogic.gdx.graphics.glutils.FrameBuffer': `class $ { ${members('FrameBuffer(Pixmap.Format, int, int, boolean)', 'Texture getColorBufferTexture()', 'int getWidth()', 'int getHeight()', 'void begin()', 'void end()', 'void dispose()')} }`,
  'com.badlogic.gdx.graphics.glutils.ShaderProgram': `class $ { public static boolean pedantic; ${members('ShaderProgram(String, String)', 'boolean isCompiled()', 'String getLog()', 'int fetchUniformLocation(String, boolean)', 'void dispose()')} }`,
};

const packageOf = (name: string) => name.slice(0, name.lastIndexOf('.'));

/** Source files by path. Each imports every package of its own library. */
export const javaStubs = Object.fromEntries(
  Object.entries(classes).map(([name, body]) => {
    const related = Object.keys(classes).filter((other) => other.slice(0, 4) === name.slice(0, 4));
    const imports = [...new Set(related.map(packageOf))].map((each) => `import ${each}.*;`).join(' ');
    const text = `package ${packageOf(name)}; ${imports}\npublic ${body.replace('$', name.split('.').at(-1)!)}`;
    return [`stubs/${name.replaceAll('.', '/')}.java`, text];
  }),
);
