import type { Stage } from '../../project/schema';
import { spriteBatch } from '../glsl/platform';
import { commonMembers, GLES20 } from '../java/members';
import { javaTarget } from '../java/target';
import {
  assetSize,
  BITMAP_IMPORTS,
  locationMethod,
  samplingCall,
  samplingMethod,
  UPLOAD_METHOD,
} from '../java/textures';
import type { SinglePass } from '../single-pass';
import { code, paragraphs } from '../text';

const IMPORTS = [
  'engine.Engine',
  'engine.camera.Camera',
  'engine.options.EngineOptions',
  'entity.sprite.Sprite',
  'opengl.shader.ShaderProgram',
  'opengl.shader.constants.ShaderProgramConstants',
  'opengl.shader.exception.ShaderProgramException',
  'opengl.shader.exception.ShaderProgramLinkException',
  'opengl.texture.ITexture',
  'opengl.texture.region.ITextureRegion',
  'opengl.texture.region.TextureRegion',
  'opengl.texture.region.TextureRegionFactory',
  'opengl.texture.render.RenderTexture',
  'opengl.util.GLState',
  'opengl.vbo.VertexBufferObjectManager',
  'opengl.vbo.attribute.VertexBufferObjectAttributes',
].map((name) => `org.andengine.${name}`);

const ATTRIBUTES = ['POSITION', 'COLOR', 'TEXTURECOORDINATES'].map(
  (name) => `ShaderProgramConstants.ATTRIBUTE_${name}`,
);

function overrides({ program, assets }: SinglePass, name: string): string {
  const ignoresColour = !/\ba_color\b/.test(program.vertex);
  const onUnits = (statements: (index: number) => string[]): string[] | false =>
    assets.length > 0 && [
      ...assets.flatMap((_, index) => [
        `pGLState.activeTexture(GLES20.GL_TEXTURE0 + ${index + 1});`,
        ...statements(index),
      ]),
      'pGLState.activeTexture(GLES20.GL_TEXTURE0);',
    ];
  const load = (index: number): string[] => [
    `images[${index}] = pGLState.generateTexture();`,
    `pGLState.bindTexture(images[${index}]);`,
    `upload(assets, "${assets[index].file.path}");`,
    samplingCall(assets[index], assetSize(assets[index]), GLES20),
  ];
  return code`
${assets.length > 0 && ['private final AssetManager assets;', `private final int[] images = new int[${assets.length}];`, '']}
/** Pass it to getShaderProgramManager().loadShaderProgram, so that it survives a lost context. */
public ${name}(${assets.length > 0 && 'final AssetManager pAssets'}) {
    super(VERTEX_SHADER, FRAGMENT_SHADER);
    ${assets.length > 0 && 'assets = pAssets;'}
}

@Override
protected void link(final GLState pGLState) throws ShaderProgramLinkException {
    ${ATTRIBUTES.map((attribute) => `GLES20.glBindAttribLocation(mProgramID, ${attribute}_LOCATION, ${attribute});`)}
    super.link(pGLState);
    locations.clear();
    ${onUnits(load)}
}

@Override
public void bind(final GLState pGLState, final VertexBufferObjectAttributes pAttributes) {
    ${ignoresColour && `GLES20.glDisableVertexAttribArray(${ATTRIBUTES[1]}_LOCATION);`}
    super.bind(pGLState, pAttributes);
    GLES20.glUniformMatrix4fv(location(ShaderProgramConstants.UNIFORM_MODELVIEWPROJECTIONMATRIX), 1, false,
        pGLState.getModelViewProjectionGLMatrix(), 0);
    ${onUnits((index) => [`pGLState.bindTexture(images[${index}]);`])}
    sendUniforms();
}

@Override
public void unbind(final GLState pGLState) throws ShaderProgramException {
    ${ignoresColour && `GLES20.glEnableVertexAttribArray(${ATTRIBUTES[1]}_LOCATION);`}
    super.unbind(pGLState);
}`;
}

function postEffect({ shader, scene }: SinglePass, name: string): string {
  const turns = scene && !scene.vUp;
  const shown = turns ? 'mTurned' : 'mScene';
  return code`
/** Return one from onCreateEngine: it draws each frame into a texture, and that through the shader. */
public static class PostEffectEngine extends Engine {
    private final ${name} mProgram;
    private RenderTexture mScene${turns && ', mTurned'};
    private Sprite mShaded${turns && ', mTurning'};
    private float mSeconds;

    public PostEffectEngine(final EngineOptions pOptions, final ${name} pProgram) {
        super(pOptions);
        mProgram = pProgram;
    }

    private RenderTexture renew(final GLState pGLState, final RenderTexture pOld, final int pWidth, final int pHeight) {
        if (pOld != null && pOld.isLoadedToHardware()) pOld.destroy(pGLState);
        final RenderTexture texture = new RenderTexture(getTextureManager(), pWidth, pHeight);
        texture.init(pGLState);
        return texture;
    }

    private Sprite spriteOf(final RenderTexture pTexture) {
        final Sprite sprite = new Sprite(0, 0, TextureRegionFactory.extractFromTexture(pTexture), getVertexBufferObjectManager());
        sprite.setBlendingEnabled(false);
        return sprite;
    }

    @Override
    public void onDrawFrame(final GLState pGLState) throws InterruptedException {
        final int w = getCamera().getSurfaceWidth(), h = getCamera().getSurfaceHeight();
        // A lost context takes the program and the textures with it.
        final boolean isLost = mScene != null && !GLES20.glIsTexture(mScene.getHardwareTextureID());
        if (isLost) mProgram.setCompiled(false);
        if (mScene == null || isLost || mScene.getWidth() != w || mScene.getHeight() != h) {
            mScene = renew(pGLState, isLost ? null : mScene, w, h);
            ${turns && ['mTurned = renew(pGLState, isLost ? null : mTurned, w, h);', 'mTurning = spriteOf(mScene);']}
            mShaded = spriteOf(${shown});
            mShaded.setShaderProgram(mProgram);
        }
        mProgram.width = w;
        mProgram.height = h;
        mProgram.advance(getSecondsElapsedTotal() - mSeconds);
        mSeconds = getSecondsElapsedTotal();

        mScene.begin(pGLState);
        super.onDrawFrame(pGLState);
        mScene.end(pGLState);
        ${turns && ['mTurned.begin(pGLState, false, true);', 'mTurning.onDraw(pGLState, getCamera());', 'mTurned.end(pGLState);']}
        ${scene && [`${shown}.bind(pGLState);`, samplingCall(scene, 'w, h', GLES20)]}

        pGLState.pushProjectionGLMatrix();
        pGLState.loadProjectionGLMatrixIdentity();
        pGLState.orthoProjectionGLMatrixf(0, w, ${shader.dialect.v === 'up' ? '0, h' : 'h, 0'}, -1, 1);
        mShaded.onDraw(pGLState, getCamera());
        pGLState.popProjectionGLMatrix();
    }
}`;
}

const SPRITE_FACTORY = code`
/**
 * A sprite of the frame's untrimmed size, so that the shader can draw into the margin.
 * For a frame that was not trimmed, pass 0, 0 and its own size.
 */
public Sprite createSprite(final float pX, final float pY, final ITextureRegion pFrame, final float pLeft, final float pTop,
        final float pFullWidth, final float pFullHeight, final VertexBufferObjectManager pBuffers) {
    final ITexture page = pFrame.getTexture();
    final boolean turned = pFrame.isRotated();
    final float x = pFrame.getTextureX(), y = pFrame.getTextureY(), w = pFrame.getWidth(), h = pFrame.getHeight();
    final TextureRegion whole = new TextureRegion(page, x - (turned ? pFullHeight - pTop - h : pLeft), y - (turned ? pLeft : pTop),
        pFullWidth, pFullHeight, turned);
    return new Sprite(pX, pY, whole, pBuffers, this) {
        @Override
        protected void preDraw(final GLState pGLState, final Camera pCamera) {
            setSprite(page.getWidth(), page.getHeight(), x, y, w, h, turned ? 90 : 0, pLeft, pTop, pFullWidth, pFullHeight);
            super.preDraw(pGLState, pCamera);
        }
    };
}`;

function write(exported: SinglePass, name: string, stage: Stage): string {
  const { program, scene, assets } = exported;
  const members = paragraphs(
    commonMembers(exported, stage, GLES20),
    overrides(exported, name),
    program.readsSprite ? SPRITE_FACTORY : postEffect(exported, name),
    locationMethod('mProgramID'),
    ((scene && !program.readsSprite) || assets.length > 0) && samplingMethod(GLES20),
    assets.length > 0 && UPLOAD_METHOD,
  );
  const usage = program.readsSprite
    ? 'Make its sprites with createSprite'
    : 'Give it to a sprite with setShaderProgram, or to a PostEffectEngine';
  return code`
/** For AndEngine's GLES2 branch. ${usage}. */
public class ${name} extends ShaderProgram {
    ${members}
}`;
}

const platform = spriteBatch('AndEngine', 'a_textureCoordinates', 'u_modelViewProjectionMatrix');

export const andEngine = javaTarget(platform, 'ShaderProgram', [...BITMAP_IMPORTS, ...IMPORTS], write);
