import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Size } from '../core/geometry';
import { dialectNamed, dialects } from '../core/glsl/dialects/index';
import { limits } from '../core/limits';
import { allowOption, size, wholeNumber } from './options';

/** What changes how a shader is set up. */
export interface ShaderOptions {
  dialect?: string;
  texture?: [sampler: string, file: string][];
  set?: [uniform: string, values: number[]][];
  allow?: string[];
}

export interface RenderOptions extends ShaderOptions {
  size?: Size;
  time: number;
  frames: number;
  fps: number;
  atlas?: string;
  region?: string;
  phone?: boolean;
  timeout?: number;
}

export const DEFAULT_TIMEOUT_SECONDS = 20;
const MOST_FPS = 1000;
const LONGEST_TIMEOUT_SECONDS = 1_000_000;

function decimal(text: string): number {
  const number = Number(text.trim().replace(/(?<=[\d.])f$/, '') || NaN);
  if (Number.isFinite(number)) return number;
  throw new InvalidArgumentError(`"${text}" is not a number.`);
}

function positive(most: number): (text: string) => number {
  return (text) => {
    if (decimal(text) > 0 && decimal(text) <= most) return decimal(text);
    throw new InvalidArgumentError(`Expected a number above 0, up to ${most}.`);
  };
}

function named<Value>(
  example: string,
  read: (text: string) => Value,
): (text: string, earlier?: [string, Value][]) => [string, Value][] {
  return (text, earlier = []) => {
    const match = /^\s*([A-Za-z_][\w.[\]]*)\s*=\s*(.+)$/s.exec(text);
    if (!match) throw new InvalidArgumentError(`Expected a name and a value, such as ${example}.`);
    return [...earlier, [match[1], read(match[2])]];
  };
}

function uniformValues(text: string): number[] {
  const hex = /^#((?:[\da-f]{2}){3,4})$/i.exec(text)?.[1];
  if (hex) return [...Buffer.from(hex, 'hex')].map((byte) => byte / 255);
  return text
    .split(',')
    .map((part) => (/^\s*(true|false)\s*$/.test(part) ? Number(part.includes('true')) : decimal(part)));
}

export function dialectOption(): Option {
  const names = dialects.map(({ name }) => name).join(', ');
  return new Option('--dialect <name>', `overrides the one that is recognised: ${names}`).argParser((text) => {
    const dialect = dialectNamed(text);
    if (!dialect) throw new InvalidArgumentError(`Expected one of ${names}.`);
    return dialect.name;
  });
}

export function timeoutOption(each: string): Option {
  const description = `give up after this long (default: ${DEFAULT_TIMEOUT_SECONDS} for each ${each})`;
  return new Option('--timeout <seconds>', description).argParser(positive(LONGEST_TIMEOUT_SECONDS));
}

export function addShaderOptions(command: Command): Command {
  return command
    .addOption(dialectOption())
    .option('--texture <name=file>', 'bind an image to a sampler; repeatable', named('iChannel0=noise.png', String))
    .option('--set <name=values>', 'set a uniform; repeatable', named('tint=1,0.5,0', uniformValues))
    .addOption(allowOption());
}

export function addRenderOptions(command: Command): Command {
  return addShaderOptions(command)
    .option('--size <WxH>', "default: the project's stage or 800x480; with --region, the sprite's untrimmed size", size)
    .option('--time <seconds>', 'the time uniform in the first frame', decimal, 0)
    .option('--frames <n>', 'how many frames to draw', wholeNumber(1, limits.frames), 1)
    .option('--fps <n>', 'frames a second', positive(MOST_FPS), 60)
    .option('--atlas <file>', 'the atlas that holds --region')
    .option('--region <name>', 'draw this region or animation with the shader, on a transparent canvas')
    .option('--phone', 'compute mediump and lowp values as a phone does')
    .addOption(timeoutOption('frame'))
    .hook('preAction', () => {
      const { atlas, region } = command.opts<RenderOptions>();
      if ((atlas === undefined) !== (region === undefined)) command.error('error: --atlas and --region go together');
    });
}
