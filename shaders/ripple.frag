// Ripple: rings run out from a wandering point and bend the scene behind them.
// The effect is "Pulse" by Danguafer/Silexars (2010), in the form used with AndEngine on Android.
//
// A post effect like this never sees sprites. The scene is drawn into a texture first, and each
// pixel then chooses where in that texture to look. Looking a little to one side bends the picture.

// Time and pixel positions outgrow a phone's 16-bit mediump, so ask for highp where there is one.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D u_texture_0; // the scene, with its top at v = 1
uniform vec2 resolution;       // in pixels
uniform float time;            // in seconds

void main() {
  // Two slow waves on each axis keep the centre from repeating its path.
  vec2 wander = vec2(0.5 * sin(time / 2.0), 0.4 * sin(time / 5.0)) + 0.3 * cos(time);
  vec2 centre = resolution / 2.0 * (1.0 + wander);

  vec2 fromCentre = gl_FragCoord.xy - centre;
  float radius = length(fromCentre);

  // The very centre has no direction, and dividing by zero there would give NaN.
  vec2 direction = radius > 0.0 ? fromCentre / radius : vec2(0.0);

  // Try it: 30.0 spaces the rings, 10.0 is their speed, and a smaller 25.0 bends harder.
  float wave = sin(radius / 30.0 - 10.0 * time) / 25.0;

  vec2 uv = gl_FragCoord.xy / resolution + direction * wave;
  gl_FragColor = vec4(texture2D(u_texture_0, uv).rgb, 1.0);
}
