// Dissolve: a sprite burns away along a glowing edge, and comes back.
//
// Noise gives each pixel a fixed height. A rising level removes what lies
// below it, and what lies just above it glows. The noise is laid out in
// sprite pixels, so it holds still however each frame is packed.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec4 v_color; // the sprite's tint
uniform float time;

uniform float u_duration; // Seconds to vanish, 0.2..5 = 1
uniform float u_grain;    // Hole size in pixels, 2..64 = 12
uniform float u_edge;     // Width of the glow, 0.01..0.4 = 0.18
uniform vec3 u_glow;      // #ff6a1a

// Small numbers and no sin(), so that every GPU gives the same pattern.
float random(vec2 cell) {
  vec2 mixed = fract(cell * vec2(0.371, 0.593) + 0.13);
  mixed += dot(mixed, mixed.yx + 7.3);
  return fract(mixed.x * mixed.y);
}

// Value noise: a random number at each grid point, blended in between.
float noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 blend = smoothstep(0.0, 1.0, fract(point));
  float top = mix(random(cell), random(cell + vec2(1, 0)), blend.x);
  float low = mix(random(cell + vec2(0, 1)), random(cell + 1.0), blend.x);
  return mix(top, low, blend.y);
}

void main() {
  vec2 point = v_spriteCoord * u_spriteSize / u_grain;
  float height = 0.7 * noise(point) + 0.3 * noise(point * 2.7);

  // 0 to 1 in u_duration seconds, then back. A game would set this.
  float progress = 1.0 - abs(mod(time / u_duration, 2.0) - 1.0);

  // Starting below zero leaves the sprite untouched at first.
  float above = height - mix(-u_edge, 1.0, progress);
  float heat = 1.0 - smoothstep(0.0, u_edge, above);

  vec4 sprite = spriteTexture(v_spriteCoord) * v_color;
  vec3 ember = u_glow + 0.6 * pow(heat, 6.0);
  float kept = smoothstep(0.0, 0.15 * u_edge, above);
  gl_FragColor = vec4(mix(sprite.rgb, ember, heat), sprite.a * kept);
}
