// Bloom: bright things spill light over their surroundings.
//
// A Gaussian blur can be split in two: across, then down. That takes
// 13 + 13 samples a pixel in place of 13 x 13.
//
// Both passes are in this file, as glslViewer has it. It is compiled once
// with BUFFER_0 defined, to fill u_buffer0, and once more for the screen.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D u_tex0;    // the scene
uniform sampler2D u_buffer0; // its bright parts, blurred across
uniform vec2 u_resolution;

uniform float u_threshold; // Brightness that glows, 0..1 = 0.7
uniform float u_radius;    // In pixels, 2..48 = 17
uniform float u_intensity; // 0..3 = 0.9

const int REACH = 6;

vec3 source(vec2 uv) {
#ifdef BUFFER_0
  // A soft threshold keeps moving highlights from flickering.
  vec3 colour = texture2D(u_tex0, uv).rgb;
  float brightness = dot(colour, vec3(0.299, 0.587, 0.114));
  return colour * smoothstep(-0.1, 0.15, brightness - u_threshold);
#else
  return texture2D(u_buffer0, uv).rgb;
#endif
}

vec3 blur(vec2 uv, vec2 direction) {
  vec3 sum = vec3(0.0);
  float total = 0.0;
  for (int tap = -REACH; tap <= REACH; tap++) {
    float along = float(tap) / float(REACH);
    float weight = exp(-3.5 * along * along);
    vec2 offset = direction * along * u_radius / u_resolution;
    sum += weight * source(clamp(uv + offset, 0.001, 0.999));
    total += weight;
  }
  return sum / total;
}

void main() {
  vec2 uv = gl_FragCoord.xy / u_resolution;
#ifdef BUFFER_0
  gl_FragColor = vec4(blur(uv, vec2(1.0, 0.0)), 1.0);
#else
  vec3 scene = texture2D(u_tex0, uv).rgb;
  vec3 glow = min(blur(uv, vec2(0.0, 1.0)) * u_intensity, 1.0);

  // A "screen" blend adds light without burning out what is bright.
  gl_FragColor = vec4(scene + glow * (1.0 - scene), 1.0);
#endif
}
