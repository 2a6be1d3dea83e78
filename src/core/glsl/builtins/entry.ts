export type Version = 100 | 300;

/** Where a built-in name may be used. */
export interface Availability {
  /** The one language version that has it. */
  only?: Version;
  stage?: 'vertex' | 'fragment';
  /** GLSL ES 1.00 has it only once this extension is enabled. */
  extension?: string;
}

/** Overloads are written `result(parameters)`, with the generic type names of the GLSL specification. */
export interface FunctionEntry extends Availability {
  doc: string;
  overloads: string[];
  /** Those that GLSL ES 3.00 added to an older function. */
  es3Overloads?: string[];
}
