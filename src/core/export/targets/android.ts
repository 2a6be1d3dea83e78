import type { Stage } from '../../project/schema';
import { PROJECTION } from '../feeds';
import { spriteBatch } from '../glsl/platform';
import { commonMembers, GLES20, stringConstant } from '../java/members';
import { javaTarget } from '../java/target';
import {
  assetSize,
  BITMAP_IMPORTS,
  locationMethod,
  samplingCall,
  samplingMethod,
  UPLOAD_METHOD,
} from '../java/textures';
import type { SceneInput, SinglePass } from '../single-pass';
import { code, paragraphs } from '../text';

const MATRIX = 'u_modelViewProjectionMatrix';
const IMPORTS = [...BITMAP_IMPORTS, 'java.nio.ByteBuffer', 'java.nio.ByteOrder', 'java.nio.FloatBuffer'];

const COPY_VERTEX = `attribute vec2 a_textureCoordinates;
varying vec2 fs_from;
void main() { fs_from = a_textureCoordinates; gl_Position = vec4(fs_from * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0); }`;
const COPY_FRAGMENT = `precision mediump float;
uniform sampler2D picture;
varying vec2 fs_from;
void main() { gl_FragColor = texture2D(picture, fs_from); }`;

const PLUMBING = code`
private static int link(String vertex, String fragment) {
    int linked = GLES20.glCreateProgram();
    int[] status = new int[1];
    for (int type : new int[] {GLES20.GL_VERTEX_SHADER, GLES20.GL_FRAGMENT_SHADER}) {
        int shader = GLES20.glCreateShader(type);
        GLES20.glShaderSource(shader, type == GLES20.GL_VERTEX_SHADER ? vertex : fragment);
        GLES20.glCompileShader(shader);
        GLES20.glGetShaderiv(shader, GLES20.GL_COMPILE_STATUS, status, 0);
        if (status[0] == 0) throw new IllegalStateException(GLES20.glGetShaderInfoLog(shader));
        GLES20.glAttachShader(linked, shader);
        GLES20.glDeleteShader(shader);
    }
    GLES20.glBindAttribLocation(linked, 0, "a_position");
    GLES20.glBindAttribLocation(linked, 1, "a_textureCoordinates");
    GLES20.glBindAttribLocation(linked, 2, "a_color");
    GLES20.glLinkProgram(linked);
    GLES20.glGetProgramiv(linked, GLES20.GL_LINK_STATUS, status, 0);
    if (status[0] == 0) throw new IllegalStateException(GLES20.glGetProgramInfoLog(linked));
    return linked;
}

private final FloatBuffer corners = ByteBuffer.allocateDirect(64).order(ByteOrder.nativeOrder()).asFloatBuffer();

/** Takes the UVs of the top left, bottom left, top right and bottom right. */
private void drawQuad(float... uv) {
    corners.position(0);
    corners.put(0).put(0).put(0).put(height).put(width).put(0).put(width).put(height).put(uv);
    GLES20.glBindBuffer(GLES20.GL_ARRAY_BUFFER, 0);
    for (int attribute = 0; attribute < 2; attribute++) {
        corners.position(8 * attribute);
        GLES20.glVertexAttribPointer(attribute, 2, GLES20.GL_FLOAT, false, 0, corners);
        GLES20.glEnableVertexAttribArray(attribute);
    }
    GLES20.glDisableVertexAttribArray(2);
    GLES20.glVertexAttrib4f(2, 1, 1, 1, 1);
    GLES20.glDrawArrays(GLES20.GL_TRIANGLE_STRIP, 0, 4);
    GLES20.glDisableVertexAttribArray(0);
    GLES20.glDisableVertexAttribArray(1);
}`;

function postEffect(scene: SceneInput): string {
  return code`
${stringConstant('TURNING_VERTEX', COPY_VERTEX).replace('public', 'private')}

${stringConstant('TURNING_FRAGMENT', COPY_FRAGMENT).replace('public', 'private')}

private int turningProgram;
/** The scene, and a picture turned over. */
private final int[] targets = new int[2], framebuffers = new int[2], depth = new int[1];

private void createTargets(int w, int h) {
    deleteTargets();
    GLES20.glGenTextures(2, targets, 0);
    GLES20.glGenFramebuffers(2, framebuffers, 0);
    for (int index = 1; index >= 0; index--) {
        GLES20.glBindTexture(GLES20.GL_TEXTURE_2D, targets[index]);
        GLES20.glTexImage2D(GLES20.GL_TEXTURE_2D, 0, GLES20.GL_RGBA, w, h, 0, GLES20.GL_RGBA, GLES20.GL_UNSIGNED_BYTE, null);
        ${samplingCall({ filter: scene.filter === 'nearest' ? 'nearest' : 'linear', wrap: 'clamp' }, 'w, h', GLES20)}
        GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, framebuffers[index]);
        GLES20.glFramebufferTexture2D(GLES20.GL_FRAMEBUFFER, GLES20.GL_COLOR_ATTACHMENT0, GLES20.GL_TEXTURE_2D, targets[index], 0);
    }
    GLES20.glGenRenderbuffers(1, depth, 0);
    GLES20.glBindRenderbuffer(GLES20.GL_RENDERBUFFER, depth[0]);
    GLES20.glRenderbufferStorage(GLES20.GL_RENDERBUFFER, GLES20.GL_DEPTH_COMPONENT16, w, h);
    GLES20.glFramebufferRenderbuffer(GLES20.GL_FRAMEBUFFER, GLES20.GL_DEPTH_ATTACHMENT, GLES20.GL_RENDERBUFFER, depth[0]);
    GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, 0);
}

private void deleteTargets() {
    GLES20.glDeleteTextures(2, targets, 0);
    GLES20.glDeleteFramebuffers(2, framebuffers, 0);
    GLES20.glDeleteRenderbuffers(1, depth, 0);
}

/** What you draw from here on is the scene. */
public void begin() {
    GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, framebuffers[0]);
}

/** Draws the scene on the screen, through the shader. */
public void end() {
    GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, 0);
    draw(targets[0], false);
}

/**
 * Fills the screen with a texture, through the shader. It turns blending and the depth test off.
 *
 * @param topRowFirst true for a texture made from a Bitmap, false for one that was drawn into
 */
public void draw(int texture, boolean topRowFirst) {
    GLES20.glDisable(GLES20.GL_BLEND);
    GLES20.glDisable(GLES20.GL_DEPTH_TEST);
    GLES20.glActiveTexture(GLES20.GL_TEXTURE0);
    GLES20.glBindTexture(GLES20.GL_TEXTURE_2D, texture);
    if (${scene.vUp ? '' : '!'}topRowFirst) {
        GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, framebuffers[1]);
        GLES20.glUseProgram(turningProgram);
        drawQuad(0, 0, 0, 1, 1, 0, 1, 1);
        GLES20.glBindFramebuffer(GLES20.GL_FRAMEBUFFER, 0);
        texture = targets[1];
        GLES20.glBindTexture(GLES20.GL_TEXTURE_2D, texture);
    }
    if (texture == targets[0] || texture == targets[1]) ${samplingCall(scene, '(int) width, (int) height', GLES20)}
    draw();
}`;
}

function write(exported: SinglePass, name: string, stage: Stage): string {
  const { shader, program, assets } = exported;
  const scene = program.readsSprite ? undefined : exported.scene;
  const spriteCorners = ['0, 0', '0, 1', '1, 0', '1, 1'].map(
    (corner) => `spriteUv(0, ${corner}), spriteUv(1, ${corner})`,
  );
  const uvs = program.readsSprite
    ? spriteCorners.join(',\n    ')
    : shader.dialect.v === 'up'
      ? '0, 1, 0, 0, 1, 1, 1, 0'
      : '0, 0, 0, 1, 1, 0, 1, 1';
  const lifecycle = code`
/** Takes the quad, which is \`width\` by \`height\` with y down, to clip space. Null fills the viewport. */
public float[] matrix;
private int program;
${assets.length > 0 && `private final int[] images = new int[${assets.length}];`}

/** Call it from onSurfaceCreated. */
public void create(${assets.length > 0 && 'AssetManager assets'}) {
    program = link(VERTEX_SHADER, FRAGMENT_SHADER);
    locations.clear();
    ${scene && ['turningProgram = link(TURNING_VERTEX, TURNING_FRAGMENT);', 'targets[0] = targets[1] = framebuffers[0] = framebuffers[1] = depth[0] = 0;']}
    ${assets.length > 0 && 'GLES20.glGenTextures(images.length, images, 0);'}
    ${assets.map((asset, index) => [`GLES20.glBindTexture(GLES20.GL_TEXTURE_2D, images[${index}]);`, `upload(assets, "${asset.file.path}");`, samplingCall(asset, assetSize(asset), GLES20)])}
}

/** Call it from onSurfaceChanged. */
public void resize(int w, int h) {
    width = w;
    height = h;
    GLES20.glViewport(0, 0, w, h);
    ${scene && 'createTargets(w, h);'}
}

/** Draws one quad${(program.readsSprite || scene) && ', with the texture that is bound to unit 0'}. */
public void draw() {
    GLES20.glUseProgram(program);
    ${assets.map((_, index) => [`GLES20.glActiveTexture(GLES20.GL_TEXTURE0 + ${index + 1});`, `GLES20.glBindTexture(GLES20.GL_TEXTURE_2D, images[${index}]);`])}
    GLES20.glActiveTexture(GLES20.GL_TEXTURE0);
    sendUniforms();
    float[] toClip = matrix != null ? matrix : new float[] {${PROJECTION.join(', ')}};
    GLES20.glUniformMatrix4fv(location("${MATRIX}"), 1, false, toClip, 0);
    ${`drawQuad(${uvs});`}
}

public void dispose() {
    GLES20.glDeleteProgram(program);
    ${scene && ['GLES20.glDeleteProgram(turningProgram);', 'deleteTargets();']}
    ${assets.length > 0 && 'GLES20.glDeleteTextures(images.length, images, 0);'}
}`;
  const usage = program.readsSprite
    ? 'bind the atlas page, setSprite(...), draw()'
    : scene
      ? 'begin(), draw your scene, end()'
      : 'draw()';
  const members = paragraphs(
    commonMembers(exported, stage, GLES20),
    lifecycle,
    scene && postEffect(scene),
    locationMethod('program'),
    PLUMBING,
    (scene || assets.length > 0) && samplingMethod(GLES20),
    assets.length > 0 && UPLOAD_METHOD,
  );
  return code`
/** For a GLSurfaceView.Renderer on OpenGL ES 2. In onDrawFrame: advance(seconds), ${usage}. */
public final class ${name} {
    ${members}
}`;
}

export const android = javaTarget(spriteBatch('Android', 'a_textureCoordinates', MATRIX), 'Shader', IMPORTS, write);
