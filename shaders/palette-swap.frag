// Palette swap: one sprite in many colour schemes.
//
// A pixel's brightness picks its new colour from a ramp, so the shading
// survives. The ramp is three colours, or a strip that an artist painted:
// bind an image or an atlas region to u_palette, dark at the left, and
// turn on u_fromPalette.

precision mediump float;

varying vec4 v_color; // the sprite's tint

uniform vec3 u_dark;        // #1b1464
uniform vec3 u_middle;      // #3f8cff
uniform vec3 u_light;       // #e8fffb
uniform float u_amount;     // How much is swapped, 0..1 = 1
uniform bool u_fromPalette;
uniform sampler2D u_palette;

void main() {
  vec4 sprite = spriteTexture(v_spriteCoord);

  // The eye finds green far brighter than blue.
  float brightness = dot(sprite.rgb, vec3(0.299, 0.587, 0.114));

  vec3 ramp = mix(u_dark, u_middle, smoothstep(0.1, 0.6, brightness));
  ramp = mix(ramp, u_light, smoothstep(0.6, 1.0, brightness));

  // Stay off the strip's very ends, where it may wrap around.
  vec2 onStrip = vec2(mix(0.02, 0.98, brightness), 0.5);
  vec3 painted = texture2D(u_palette, onStrip).rgb;

  vec3 swapped = u_fromPalette ? painted : ramp;
  vec3 colour = mix(sprite.rgb, swapped, u_amount);
  gl_FragColor = vec4(colour, sprite.a) * v_color;
}
