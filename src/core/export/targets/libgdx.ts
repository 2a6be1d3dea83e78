import type { Stage } from '../../project/schema';
import { spriteBatch } from '../glsl/platform';
import { commonMembers, type Bindings } from '../java/members';
import { javaTarget } from '../java/target';
import { assetSize, samplingCall, samplingMethod } from '../java/textures';
import type { SinglePass } from '../single-pass';
import { code, paragraphs } from '../text';

const GDX: Bindings = { gl: 'Gdx.gl', constants: 'GL20' };

const IMPORTS = [
  'Gdx',
  'graphics.GL20',
  'graphics.Pixmap',
  'graphics.Texture',
  'graphics.g2d.Batch',
  'graphics.g2d.SpriteBatch',
  'graphics.g2d.TextureAtlas',
  'graphics.glutils.FrameBuffer',
  'graphics.glutils.ShaderProgram',
  'utils.Disposable',
].map((name) => `com.badlogic.gdx.${name}`);

/** On the desktop libGDX compiles GLSL 1.10, which has no precisions. */
const DESKTOP = code`
private static String forThisDevice(String source) {
    if (!source.matches("(?s).*\\\\b(low|medium|high)p\\\\b.*")) return source;
    return "#ifndef GL_ES\\n#define lowp\\n#define mediump\\n#define highp\\n#endif\\n"
        + source.replaceAll("\\\\bprecision\\\\s+\\\\w+\\\\s+\\\\w+\\\\s*;", "\\n#ifdef GL_ES\\n$0\\n#endif\\n");
}`;

const DRAW_REGION = code`
private final float[] vertices = new float[20];

/** Draws a frame at its untrimmed size, so that the shader can draw into the margin. x and y are its bottom left. */
public void draw(Batch batch, TextureAtlas.AtlasRegion region, float x, float y, float scale) {
    Texture page = region.getTexture();
    float w = region.getRotatedPackedWidth(), h = region.getRotatedPackedHeight();
    setSprite(page.getWidth(), page.getHeight(), region.getRegionX(), region.getRegionY(), w, h, region.rotate ? 270 : 0,
        region.offsetX, region.originalHeight - region.offsetY - h, region.originalWidth, region.originalHeight);
    apply(batch);
    for (int corner = 0, at = 0; corner < 4; corner++) {
        float across = corner < 2 ? 0 : 1, down = corner == 0 || corner == 3 ? 1 : 0;
        vertices[at++] = x + across * region.originalWidth * scale;
        vertices[at++] = y + (1 - down) * region.originalHeight * scale;
        vertices[at++] = batch.getPackedColor();
        vertices[at++] = spriteUv(0, across, down);
        vertices[at++] = spriteUv(1, across, down);
    }
    batch.draw(page, vertices, 0, vertices.length);
}`;

function postEffect({ shader, scene }: SinglePass): string {
  const turns = scene && !scene.vUp;
  const shown = turns ? 'turned' : 'scene';
  return code`
private final SpriteBatch screen = new SpriteBatch(1);
private FrameBuffer scene${turns && ', turned'};

private static FrameBuffer fitting(FrameBuffer old, int w, int h) {
    if (old != null && old.getWidth() == w && old.getHeight() == h) return old;
    if (old != null) old.dispose();
    return new FrameBuffer(Pixmap.Format.RGBA8888, w, h, true);
}

/** What you draw from here on is the scene. */
public void begin() {
    int w = Math.max(1, Gdx.graphics.getBackBufferWidth()), h = Math.max(1, Gdx.graphics.getBackBufferHeight());
    width = w;
    height = h;
    scene = fitting(scene, w, h);
    ${turns && 'turned = fitting(turned, w, h);'}
    scene.begin();
}

/** Draws the scene on the screen, through the shader. */
public void end() {
    scene.end();
    screen.getProjectionMatrix().setToOrtho2D(0, 0, width, height);
    screen.disableBlending();
    ${turns && ['turned.begin();', 'screen.begin();', 'screen.draw(scene.getColorBufferTexture(), 0, 0, width, height, 0f, 1f, 1f, 0f);', 'screen.end();', 'turned.end();']}
    screen.begin();
    apply(screen);
    ${scene && [`${shown}.getColorBufferTexture().bind(0);`, samplingCall(scene, '(int) width, (int) height', GDX)]}
    screen.draw(${shown}.getColorBufferTexture(), 0, 0, width, height, ${shader.dialect.v === 'up' ? '0f, 0f, 1f, 1f' : '0f, 1f, 1f, 0f'});
    screen.end();
    screen.setShader(null);
}`;
}

function write(exported: SinglePass, name: string, stage: Stage): string {
  const { program, scene, assets } = exported;
  const buffers = program.readsSprite ? [] : scene && !scene.vUp ? ['scene', 'turned'] : ['scene'];
  const lifecycle = code`
public final ShaderProgram program;
${assets.length > 0 && `private final Texture[] images = new Texture[${assets.length}];`}

public ${name}() {
    // A Batch sets u_texture and u_projTrans, whether or not a shader has them.
    ShaderProgram.pedantic = false;
    program = new ShaderProgram(forThisDevice(VERTEX_SHADER), forThisDevice(FRAGMENT_SHADER));
    if (!program.isCompiled()) throw new IllegalStateException(program.getLog());
    ${assets.map((asset, index) => [`images[${index}] = new Texture(Gdx.files.internal("${asset.file.path}"));`, `images[${index}].bind(0);`, samplingCall(asset, assetSize(asset), GDX)])}
}

/** Shades what the batch draws next, until its setShader(null). Call it after the batch's begin. */
public void apply(Batch batch) {
    batch.flush();
    batch.setShader(program);
    ${assets.map((_, index) => `images[${index}].bind(${index + 1});`)}
    Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
    sendUniforms();
}

@Override
public void dispose() {
    program.dispose();
    ${assets.length > 0 && 'for (Texture image : images) image.dispose();'}
    ${buffers.length > 0 && 'screen.dispose();'}
    ${buffers.map((buffer) => `if (${buffer} != null) ${buffer}.dispose();`)}
}

private int location(String name) {
    return program.fetchUniformLocation(name, false);
}`;
  const members = paragraphs(
    commonMembers(exported, stage, GDX),
    lifecycle,
    program.readsSprite ? DRAW_REGION : postEffect(exported),
    DESKTOP,
    ((scene && !program.readsSprite) || assets.length > 0) && samplingMethod(GDX),
  );
  const usage = program.readsSprite
    ? 'draw(batch, region, ...)'
    : 'apply(batch) for sprites, or begin() and end() around the scene';
  return code`
/** For libGDX on OpenGL ES 2. In render: advance(seconds), then ${usage}. */
public final class ${name} implements Disposable {
    ${members}
}`;
}

export const libGdx = javaTarget(spriteBatch('libGDX', 'a_texCoord0', 'u_projTrans'), 'Shader', IMPORTS, write);
