const LOOSEST_FIRST = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

/** How tightly each binary operator binds, from 1. */
export const binding: ReadonlyMap<string, number> = new Map(
  LOOSEST_FIRST.flatMap((level, index) => level.split(' ').map((operator) => [operator, index + 1] as const)),
);

export const assignments: ReadonlySet<string> = new Set('= += -= *= /= %= <<= >>= &= ^= |='.split(' '));
export const comparisons: ReadonlySet<string> = new Set('== != < > <= >='.split(' '));

/** Deeper than any real shader nests, and far from the end of the call stack. */
export const MAX_NESTING = 256;

/** Decimal, octal or hexadecimal, with or without a suffix. */
export function numberValue(text: string): number {
  if (/^0\d+u?$/i.test(text)) return parseInt(text, 8);
  return /^0x/i.test(text) ? parseInt(text, 16) : parseFloat(text);
}
