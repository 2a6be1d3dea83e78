// Hit flash: a sprite turns one colour for an instant, and fades back.
//
// A tint multiplies, so it can only darken. Mixing towards a colour can
// reach white. This is an engine's ordinary sprite shader: it reads one
// texel at the atlas UV, so it needs no sprite built-ins.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 v_textureCoordinates; // on the atlas page
varying vec4 v_color;              // the sprite's tint
uniform sampler2D u_texture_0;     // the page
uniform float time;                // in a game, seconds since the hit

uniform vec3 u_flash;   // #ffffff
uniform float u_fade;   // Seconds to fade, 0.05..1 = 0.4
uniform float u_period; // Seconds between repeats, 0.2..5 = 1.2

void main() {
  vec4 sprite = texture2D(u_texture_0, v_textureCoordinates) * v_color;

  // Squaring makes it drop quickly and then tail off.
  float left = max(1.0 - mod(time, u_period) / u_fade, 0.0);
  float flash = 0.9 * left * left;

  // Alpha is left alone, so the flash keeps the sprite's shape.
  gl_FragColor = vec4(mix(sprite.rgb, u_flash, flash), sprite.a);
}
