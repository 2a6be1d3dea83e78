// Shockwave: one ring runs out from a touch and pushes the scene aside.
//
// In a game, set u_centre to the touch and time to the seconds since it.
// Here, bind u_centre to the touch point and turn on restart-on-touch.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D u_texture_0; // the scene
uniform vec2 resolution;
uniform float time;

uniform vec2 u_centre;    // Where it starts, 0..1 = 0.5, 0.5
uniform float u_speed;    // Screen heights a second, 0.1..3 = 0.9
uniform float u_width;    // Half the ring's width, 0.01..0.4 = 0.12
uniform float u_strength; // How far it pushes, 0..0.2 = 0.06
uniform float u_period;   // Seconds between repeats, 1..10 = 2.5

void main() {
  vec2 uv = gl_FragCoord.xy / resolution;

  // Measure in screen heights, or the ring would be an ellipse.
  vec2 aspect = vec2(resolution.x / resolution.y, 1.0);
  vec2 offset = (uv - u_centre) * aspect;
  float radius = length(offset);
  vec2 direction = offset / max(radius, 0.0001);

  // -1 at the ring's inner edge, 0 on its crest, 1 at its outer edge.
  float age = mod(time, u_period);
  float across = clamp((radius - age * u_speed) / u_width, -1.0, 1.0);

  // A bump that is flat at both edges, so the ring has no seam.
  float bump = (1.0 - across * across) * (1.0 - across * across);
  bump *= smoothstep(0.0, 0.05, age) * max(1.0 - 0.7 * age, 0.0);

  // Like a lens: both slopes look towards the crest.
  vec2 push = direction / aspect * across * bump * u_strength * 3.0;

  // Bending each colour by a different amount makes a fringe.
  vec3 colour = vec3(
    texture2D(u_texture_0, uv - push * 1.15).r,
    texture2D(u_texture_0, uv - push).g,
    texture2D(u_texture_0, uv - push * 0.85).b
  );
  gl_FragColor = vec4(colour + 0.12 * bump, 1.0);
}
