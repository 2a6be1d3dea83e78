import { basename } from 'pathe';
import type { Shader } from './model';

/** Any name as lower-case ASCII words joined by hyphens, which is safe in a path, a comment or an identifier. */
export function slug(name: string): string {
  const plain = name.normalize('NFKD').replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return (
    plain
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  )
    .join('-')
    .slice(0, 80);
}

/** `hit-flash` gives `HitFlash`. */
export function className({ name }: Shader, suffix: string): string {
  const words = name.replace(/(?:^|-)(.)/g, (_all, first: string) => first.toUpperCase());
  return `${/^\d/.test(words) ? 'Shader' : ''}${words}${suffix}`;
}

/** A sentence for a comment in any language. */
export function provenance({ path }: Shader): string {
  return `Exported by Fragsheet from ${basename(path).replace(/[^\w .()-]|-(?=-)/g, '_')}.`;
}

/** A string literal for Java or JavaScript, in ASCII, that cannot end a script element. */
export function quoted(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]|<(?=[!/]|script)/gi, escaped);
}

/** The shortest digits that give the same 32-bit float, always with a point or an exponent. */
export function floatText(value: number): string {
  const float = Math.fround(Math.max(-3.4e38, Math.min(3.4e38, value)));
  const digits = [6, 7, 8, 9]
    .map((length) => Number(float.toPrecision(length)))
    .find((each) => Math.fround(each) === float);
  return String(digits).replace(/^-?\d+$/, '$&.0');
}

type Part = string | number | false | undefined | readonly Part[];

const NOTHING = '\0';

/**
 * A template for generated code. A list is one item a line, every line of a value takes the indentation of its
 * place, and a line that holds only `false`, `undefined` or an empty list disappears.
 */
export function code(strings: TemplateStringsArray, ...parts: Part[]): string {
  const linesOf = (part: Part): string[] =>
    typeof part === 'object' ? part.flatMap(linesOf) : part === false || part === undefined ? [] : [String(part)];
  const filled = parts.map((part, index) => {
    const indent = /\n( *)$/.exec(strings[index])?.[1] ?? '';
    const lines = linesOf(part);
    return strings[index] + (lines.length > 0 ? lines.join('\n').replace(/\n(?=.)/g, `\n${indent}`) : NOTHING);
  });
  const text = filled.join('') + strings[parts.length];
  return text
    .replace(/\n *\0(?=\n|$)|^\0\n/g, '')
    .replaceAll(NOTHING, '')
    .replace(/^\n/, '');
}

/** Blocks of code with an empty line between them; absent ones leave no gap. */
export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}
