precision mediump float;

uniform sampler2D u_texture_0; // the scene
uniform highp float time;      // seconds

varying vec2 v_textureCoordinates;

void main() {
    vec2 uv = v_textureCoordinates;
    uv.x += 0.01 * sin(uv.y * 20.0 + time * 2.0);
    gl_FragColor = texture2D(u_texture_0, uv);
}
