import type { Input } from '../../project/shader-schema';

/** What the engine writes into a uniform. Positions are in pixels from the bottom left unless said otherwise. */
export type Feed =
  | 'time'
  | 'timeDelta'
  | 'frameRate'
  | 'frame'
  /** Year, month from 0, day, seconds since midnight. */
  | 'date'
  /** Width, height, 1. */
  | 'resolution'
  | 'mouse'
  /** 0..1. */
  | 'mouseUnit'
  /** Shadertoy's: where it was last dragged, then where it was pressed, with the button in the signs. */
  | 'mouseDrag'
  /** Width over height, and 1. */
  | 'surfaceSize'
  | 'sampleRate'
  | 'channelTimes'
  | 'channelResolutions'
  /** t/10, t, 2t, 4t; the next two are the sine and cosine of t/8, t/4, t/2, t. */
  | 'cocosTime'
  | 'cocosSinTime'
  | 'cocosCosTime'
  /** Width, height and their reciprocals. */
  | 'inputSize'
  /** The UVs of the first and last texel's centres. */
  | 'inputClamp'
  /** 0, 0, width, height. */
  | 'outputFrame'
  /** Width, height, -1, 0. */
  | 'outputTexture'
  /** Takes the position attribute to clip space. */
  | 'projection'
  | 'identity'
  | 'one';

/** What a varying or an attribute carries. */
export type Carried = 'position' | 'uv' | 'colour' | 'pixel' | 'surfacePosition';

export interface DialectUniform {
  /** Such as `vec3` or `vec3[4]`. A shader may declare another type of the same kind. */
  type: string;
  /** Absent for a sampler. */
  feed?: Feed;
  /** One line for completion and hovers. */
  doc: string;
}

export type Sampling = Required<Pick<Input, 'filter' | 'wrap'>>;

export interface Dialect {
  /** As `--dialect` and the project file spell it. */
  name: string;
  title: string;
  /** Other spellings that `--dialect` takes. */
  aliases?: readonly string[];
  /** Names that give the dialect away, when a shader declares them as inputs or uses them undeclared. */
  signs: readonly string[];
  /** The language that its shaders are written in when they have no `#version`. */
  version: 100 | 300;
  /** The engine that it comes from declares its uniforms, so shaders do not. */
  declaresUniforms?: boolean;
  /** The float precision that the engine puts in front of a fragment shader, if it does. */
  precision?: 'mediump' | 'highp';
  macros?: Readonly<Record<string, string>>;
  uniforms: Readonly<Record<string, DialectUniform>>;
  varyings: Readonly<Record<string, Carried>>;
  /** Where v grows in a post effect's textures. Atlas pages are always v down. */
  v: 'up' | 'down';
  /** Textures are premultiplied, and so is the colour that the shader writes. */
  premultiplied?: boolean;
  /** On a sprite its shaders expect a texture that holds that sprite alone, not an atlas page. */
  wholeTexture?: boolean;
  images: Sampling;
  buffers: Sampling;
}
