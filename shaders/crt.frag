// CRT: the scene on an old television.
//
// Four small tricks, each easy to lift out: curved glass, colours that
// miss each other, scanlines with a phosphor mask, and dark corners.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D u_texture_0; // the scene
uniform vec2 resolution;
uniform float time;

uniform float u_curve;     // 0..0.4 = 0.12
uniform float u_fringe;    // In pixels, 0..6 = 1.5
uniform float u_lines;     // 40..400 = 120
uniform float u_scanlines; // 0..1 = 0.4
uniform float u_vignette;  // 0..1 = 0.45

const float TURN = 6.2831853;

void main() {
  // -1 to 1 across the screen. Looking further out near the corners
  // makes the picture bulge.
  vec2 point = 2.0 * gl_FragCoord.xy / resolution - 1.0;
  point *= 1.0 + u_curve * point.yx * point.yx;
  vec2 uv = 0.5 + 0.5 * point;

  // The three beams drift apart towards the sides.
  vec2 miss = vec2(u_fringe * point.x / resolution.x, 0.0);
  vec3 colour = vec3(
    texture2D(u_texture_0, uv + miss).r,
    texture2D(u_texture_0, uv).g,
    texture2D(u_texture_0, uv - miss).b
  );

  // Lines follow the curved picture; the mask stays on the glass.
  colour *= 1.0 + u_scanlines * (0.7 * sin(uv.y * u_lines * TURN) - 0.2);
  vec3 stripe = (gl_FragCoord.x + vec3(0.0, 1.0, 2.0)) / 3.0;
  colour *= 1.0 + 0.08 * cos(stripe * TURN);
  colour *= 1.0 + 0.03 * sin(fract(uv.y + 0.25 * time) * TURN);

  colour *= 1.1 - 0.5 * u_vignette * dot(point, point);

  // Fade out at the edge of the tube, rather than smear the last texel.
  vec2 inside = 1.0 - smoothstep(0.985, 1.0, abs(point));
  gl_FragColor = vec4(colour * inside.x * inside.y, 1.0);
}
