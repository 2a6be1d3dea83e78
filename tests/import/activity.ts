/** An AndEngine Activity as people write them, with its shaders in a nested class. */
export const ACTIVITY = String.raw`package com.example.wave;

import org.andengine.opengl.shader.ShaderProgram;
import org.andengine.opengl.shader.constants.ShaderProgramConstants;

/** Bends the picture. The shader's "void main()" is further down. */
public class WaveActivity extends SimpleBaseGameActivity implements IOnSceneTouchListener {
	private static final int CAMERA_WIDTH = 800;
	private static final String TAG = "Wave";
	private float mTime = 0;

	@Override
	public Engine onCreateEngine(final EngineOptions pOptions) {
		return new Engine(pOptions) {
			@Override
			public void onDrawFrame(final GLState pGLState) throws InterruptedException {
				if (mTime > 100) { Log.d(TAG, "time is " + mTime); }
				mTime += 0.016f;
				super.onDrawFrame(pGLState);
			}
		};
	}

	public static class WaveProgram extends ShaderProgram {
		public static final String VERTEXSHADER =
			"uniform mat4 " + ShaderProgramConstants.UNIFORM_MODELVIEWPROJECTIONMATRIX + ";\n" +
			"attribute vec4 " + ShaderProgramConstants.ATTRIBUTE_POSITION + ";\n" +
			"attribute vec2 " + ShaderProgramConstants.ATTRIBUTE_TEXTURECOORDINATES + ";\n" +
			"varying vec2 " + ShaderProgramConstants.VARYING_TEXTURECOORDINATES + ";\n" +
			"void main() {\n" +
			"	" + ShaderProgramConstants.VARYING_TEXTURECOORDINATES + " = " + ShaderProgramConstants.ATTRIBUTE_TEXTURECOORDINATES + ";\n" +
			"	gl_Position = " + ShaderProgramConstants.UNIFORM_MODELVIEWPROJECTIONMATRIX + " * " + ShaderProgramConstants.ATTRIBUTE_POSITION + ";\n" +
			"}";

		private static final String UNIFORM_STRENGTH = "u_strength";

		public static final String FRAGMENTSHADER =
			"precision mediump float;\n" +
			"uniform sampler2D " + ShaderProgramConstants.UNIFORM_TEXTURE_0 + ";\n" +
			"varying vec2 " + WaveProgram.VARYING_TEXTURECOORDINATES + ";\n" +
			"uniform float " + WaveProgram.UNIFORM_STRENGTH + ";\n" +
			"uniform float time;\n" +

			"void main() {\n" +
			/* Shift each row sideways. */
			"	vec2 uv = " + ShaderProgramConstants.VARYING_TEXTURECOORDINATES + ";\n" +
//			"	uv.y = 1.0 - uv.y;\n" +
			"	uv.x += " + UNIFORM_STRENGTH + " * sin(uv.y * 12.0 + time);\n" + // in UV units
			"	gl_FragColor = texture2D(" + ShaderProgramConstants.UNIFORM_TEXTURE_0 + ", uv);\n" +
			"}";

		private WaveProgram() {
			super(WaveProgram.VERTEXSHADER, WaveProgram.FRAGMENTSHADER);
		}
	}
}
`;
