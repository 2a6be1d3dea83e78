// Metaballs: blobs that melt into each other.
//
// Each ball adds a field that falls off with distance. Wherever the sum
// passes 1 is inside, so two near balls lift the gap between them too.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform vec2 resolution;
uniform float time;

uniform float u_radius;  // Of one ball, 0.03..0.2 = 0.115
uniform vec3 u_warm;     // #ff5c7a
uniform vec3 u_cool;     // #38c8ff

// OpenGL ES 2 only promises loops whose bounds are constants.
const int BALLS = 7;

void main() {
  // 0 in the middle, and one unit from the bottom to the top.
  vec2 point = (gl_FragCoord.xy - 0.5 * resolution) / resolution.y;

  float field = 0.0;
  vec2 slope = vec2(0.0);
  vec3 paint = vec3(0.0);
  for (int ball = 0; ball < BALLS; ball++) {
    float seed = float(ball);
    vec2 pace = vec2(0.5, 0.8) + seed * vec2(0.11, -0.07);
    vec2 centre = vec2(0.55, 0.3) * sin(time * pace + seed * vec2(2, 5));

    vec2 offset = point - centre;
    float squared = dot(offset, offset) + 0.002;
    float share = u_radius * u_radius / squared;
    field += share;
    slope += offset * share / squared;
    paint += share * mix(u_warm, u_cool, seed / float(BALLS - 1));
  }
  // Each ball colours a pixel as much as it adds to the field there.
  paint /= field;

  // Treat the field as a height, and light it from the upper left.
  vec3 normal = normalize(vec3(slope / (field * field), 3.0));
  float light = max(dot(normal, normalize(vec3(-0.4, 0.6, 0.7))), 0.0);
  vec3 blob = paint * (0.55 + 0.55 * light) + 0.35 * pow(light, 40.0);

  vec3 halo = vec3(0.04, 0.03, 0.1) + 0.35 * paint * field * field;

  // A narrow smoothstep in place of a step smooths the edge.
  float inside = smoothstep(0.98, 1.02, field);
  gl_FragColor = vec4(mix(halo, blob, inside), 1.0);
}
