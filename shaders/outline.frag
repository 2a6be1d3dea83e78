// Outline: a rim around whatever is solid in a sprite.
//
// With plain atlas UVs this goes wrong three ways: it picks up the
// neighbours, is cut off at a trimmed edge, and turns with a rotated
// frame. The sprite built-ins avoid all three, and need no declaration:
//   v_spriteCoord    0 to 1 across the upright, untrimmed sprite
//   spriteTexture()  its colour there, and transparent outside it
//   u_spriteSize     its size in pixels

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec4 v_color; // the sprite's tint

uniform vec4 u_outline;    // #ffe14dff
uniform float u_thickness; // In pixels, 0..8 = 3

const int DIRECTIONS = 16;

void main() {
  // Dividing by the size turns pixels into sprite coordinates.
  vec2 reach = u_thickness / u_spriteSize;

  // Look around in a circle, and half way out for thin parts.
  float near = 0.0;
  for (int turn = 0; turn < DIRECTIONS; turn++) {
    float angle = 6.2831853 * float(turn) / float(DIRECTIONS);
    vec2 offset = reach * vec2(cos(angle), sin(angle));
    near = max(near, spriteTexture(v_spriteCoord + offset).a);
    near = max(near, spriteTexture(v_spriteCoord + 0.49 * offset).a);
  }

  // Lay the sprite over the rim. Straight alpha needs the division.
  vec4 sprite = spriteTexture(v_spriteCoord);
  float rim = near * u_outline.a * (1.0 - sprite.a);
  float alpha = sprite.a + rim;
  vec3 colour = sprite.rgb * sprite.a + u_outline.rgb * rim;
  gl_FragColor = vec4(colour / max(alpha, 0.001), alpha) * v_color;
}
