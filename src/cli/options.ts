import { InvalidArgumentError, Option } from 'commander';
import type { Size } from '../core/geometry';
import { limits } from '../core/limits';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function size(text: string): Size {
  const match = /^(\d+)[x×](\d+)$/i.exec(text);
  if (!match) throw new InvalidArgumentError('Expected WIDTHxHEIGHT, such as 64x32.');
  const side = wholeNumber(1, limits.imageSide);
  return { width: side(match[1]), height: side(match[2]) };
}

export function repeatable(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function allowOption(): Option {
  return new Option('--allow <dir>', 'let the input refer to files in this folder too').argParser(repeatable);
}
