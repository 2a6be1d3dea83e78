import type { Version } from './entry';

export interface KeywordEntry {
  doc: string;
  only?: Version;
}

export const keywords: Record<string, KeywordEntry> = {
  uniform: { doc: 'A value that the game sets, the same for every pixel of a draw.' },
  attribute: { doc: 'A value that each vertex brings to the vertex shader.', only: 100 },
  varying: { doc: 'A value that the vertex shader writes, blended across the triangle for each pixel.', only: 100 },
  const: { doc: 'A value that never changes, worked out when the shader compiles.' },
  in: { doc: "A function's parameter that is copied in; at the top level, an input of this shader." },
  out: { doc: "A function's parameter that is copied back to the caller; at the top level, an output." },
  inout: { doc: 'A parameter that is copied in, and back to the caller at the end.' },
  precision: { doc: 'Sets the precision of later declarations of a type that name none.' },
  highp: { doc: '32-bit floats, about 7 digits. Use it for time and pixel coordinates.' },
  mediump: { doc: '16-bit floats on phones: about 3 digits, whole numbers up to 2,048, and nothing above 65,504.' },
  lowp: { doc: 'Enough for a colour: only -2 to 2 in steps of 1/256 is promised. Most phones use 16-bit floats.' },
  invariant: { doc: 'Makes an output come out exactly alike in every program that computes it the same way.' },
  flat: { doc: 'An input or output that is not blended across the triangle.', only: 300 },
  smooth: { doc: 'An input or output that is blended across the triangle, as by default.', only: 300 },
  centroid: { doc: 'With multisampling, blends an input at a point inside the triangle.', only: 300 },
  layout: { doc: 'Fixes the location or memory layout of an input, an output or a uniform block.', only: 300 },
  struct: { doc: 'Declares a type made of named fields.' },
  if: { doc: 'Runs a statement when a condition is true.' },
  else: { doc: 'Runs a statement when the condition of its `if` is false.' },
  for: { doc: 'Repeats a statement. OpenGL ES 2 promises only loops that count between constants.' },
  while: { doc: 'Repeats a statement while a condition holds. OpenGL ES 2 does not promise it.' },
  do: { doc: 'Runs a statement, then repeats it while a condition holds. OpenGL ES 2 does not promise it.' },
  switch: { doc: 'Jumps to the `case` that matches an integer.', only: 300 },
  case: { doc: 'Where a `switch` goes for one value.', only: 300 },
  default: { doc: 'Where a `switch` goes when no case matches.', only: 300 },
  break: { doc: 'Leaves the innermost loop or `switch`.' },
  continue: { doc: "Skips to the innermost loop's next turn." },
  return: { doc: 'Leaves the function, with its result if it has one.' },
  discard: { doc: 'Leaves this pixel undrawn.' },
  true: { doc: 'The `bool` for yes.' },
  false: { doc: 'The `bool` for no.' },
};

/** The macros that the compiler defines. */
export const builtinMacros: Record<string, string> = {
  GL_ES: 'Defined in OpenGL ES and WebGL, and not in desktop OpenGL.',
  GL_FRAGMENT_PRECISION_HIGH: 'Defined where fragment shaders can use `highp`.',
  __VERSION__: 'The language version: 100 or 300.',
  __LINE__: 'The number of this line.',
  __FILE__: 'The number of this source string.',
};

export const directives =
  'define undef if ifdef ifndef elif else endif include version extension pragma error line'.split(' ');
