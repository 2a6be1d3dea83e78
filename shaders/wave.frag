// Wave: a sprite flutters like a flag.
//
// Nothing moves: each column of pixels just looks a little higher or
// lower in the sprite. spriteTexture() is transparent outside it, so no
// neighbour on the page can slide in. Leave a clear margin to wave into;
// it is still there after the packer has trimmed it away.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec4 v_color; // the sprite's tint
uniform float time;

uniform float u_height; // In pixels, 0..24 = 6
uniform float u_waves;  // Crests on the sprite, 0.2..6 = 1.3
uniform float u_speed;  // Crests a second, 0..4 = 1
uniform bool u_loose;

void main() {
  float turns = v_spriteCoord.x * u_waves - time * u_speed;
  float phase = 6.2831853 * fract(turns);

  // The left edge is tied to a pole, unless u_loose is on.
  float freedom = u_loose ? 1.0 : sqrt(v_spriteCoord.x);

  float lift = sin(phase) * freedom * u_height / u_spriteSize.y;
  vec4 sprite = spriteTexture(v_spriteCoord + vec2(0.0, lift));

  // The slope of a sine is its cosine: shade by it to show the folds.
  float shade = 0.92 + 0.16 * cos(phase) * freedom;
  gl_FragColor = vec4(sprite.rgb * shade, sprite.a) * v_color;
}
