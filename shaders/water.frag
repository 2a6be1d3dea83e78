// Water: rain falls on the scene, and the pointer stirs it.
//
// This one remembers. With DOUBLE_BUFFER_0 defined, as glslViewer has it,
// the file fills u_doubleBuffer0 while reading what it wrote a frame ago.
// Red holds the water's height, and green how fast that is changing.
// Both go negative, so on a phone the buffer must be a half-float one.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D u_tex0;          // the scene
uniform sampler2D u_doubleBuffer0; // the water
uniform vec2 u_resolution;
uniform vec2 u_mouse;
uniform float u_time;

uniform float u_rain;       // Drops a second, 0..20 = 5
uniform float u_damping;    // Kept each frame, 0.9..1 = 0.988
uniform float u_refraction; // 0..200 = 70

// Pixels to a neighbour. Further makes the waves faster and wider.
const float STRIDE = 3.0;

vec4 water(vec2 offset) {
  vec2 uv = (gl_FragCoord.xy + offset * STRIDE) / u_resolution;
  return texture2D(u_doubleBuffer0, uv);
}

float dent(vec2 centre) {
  return 1.0 - smoothstep(0.0, 14.0, distance(gl_FragCoord.xy, centre));
}

void main() {
  vec4 here = water(vec2(0.0));
  float left = water(vec2(-1.0, 0.0)).r;
  float right = water(vec2(1.0, 0.0)).r;
  float below = water(vec2(0.0, -1.0)).r;
  float above = water(vec2(0.0, 1.0)).r;

#ifdef DOUBLE_BUFFER_0
  // The wave equation: each point is pulled towards its neighbours.
  float pull = (left + right + below + above) / 4.0 - here.r;
  float speed = (here.g + 1.6 * pull) * u_damping;
  float height = (here.r + speed) * u_damping;

  // Stepping by irrational fractions scatters the drops evenly.
  float drop = floor(u_time * u_rain);
  vec2 where = fract(0.5 + mod(drop, 512.0) * vec2(0.7549, 0.5698));

  // Blue and alpha remember the last drop and the last pointer position,
  // so that each makes one splash.
  float dropMark = 1.0 + mod(drop, 2.0);
  float pointerMark = mod(floor(u_mouse.x + 3.0 * u_mouse.y), 64.0);
  if (u_rain > 0.0 && abs(here.b - dropMark) > 0.5) {
    height -= 2.0 * dent(where * u_resolution);
  }
  if (abs(here.a - pointerMark) > 0.5) height -= dent(u_mouse);

  gl_FragColor = vec4(height, speed, dropMark, pointerMark);
#else
  // A slope bends the view, and catches the light.
  vec2 slope = vec2(right - left, above - below);
  vec2 uv = (gl_FragCoord.xy + slope * u_refraction) / u_resolution;
  vec3 scene = texture2D(u_tex0, clamp(uv, 0.001, 0.999)).rgb;
  gl_FragColor = vec4(scene + 0.7 * (slope.y - slope.x), 1.0);
#endif
}
