import { builtinTypes } from '../../glsl/builtins/types';
import { variablesWith } from '../../glsl/declarations';
import { uniformHints } from '../../glsl/uniform-hints';
import type { Setting } from '../model';
import { floatText } from '../text';
import type { Rewrite } from './rewrite';

function literal({ type, value }: Setting): string {
  const { scalar } = builtinTypes.get(type)!;
  const spell = {
    float: floatText,
    int: Math.trunc,
    uint: (number: number) => `${Math.trunc(number)}u`,
    bool: Boolean,
  };
  const items = value.map((number) => String(spell[scalar!](number)));
  return items.length === 1 ? items[0] : `${type}(${items.join(', ')})`;
}

/** Whether it can be a constant in GLSL ES 1.00, which has no way to write an array's value. */
function isBakeable({ name, count, touch }: Setting): boolean {
  return count === 1 && !touch && /^\w+$/.test(name);
}

/** Turns the user's uniforms into constants of their current values. */
export function bakeSettings(rewrite: Rewrite, settings: readonly Setting[]): void {
  for (const { qualifiers, type, variables, from, to } of rewrite.declarations) {
    if (!qualifiers.includes('uniform') || !rewrite.isWritten(from)) continue;
    const baked = variables.map(
      ({ name, length }) => !length && settings.find((each) => each.name === name && isBakeable(each)),
    );
    const typed = [...qualifiers.filter((word) => word !== 'uniform'), type].join(' ');
    if (baked[0]) rewrite.replace(from, 'const');
    for (const [index, setting] of baked.entries()) {
      const end = (variables[index + 1]?.at ?? to) - 1;
      const next = baked[index + 1];
      if (setting && variables[index].value) rewrite.replaceSpan({ from: variables[index].at + 1, to: end });
      if (setting) rewrite.insertBefore(end, ` = ${literal(setting)}`);
      if (end < to - 1 && !setting !== !next) rewrite.replace(end, `; ${next ? 'const' : 'uniform'} ${typed}`);
    }
  }
}

/** Writes each changed value beside its uniform, where Fragsheet finds it if the shader is opened again. */
export function noteSettings(rewrite: Rewrite, settings: readonly Setting[]): void {
  const hints = uniformHints(rewrite.source.text);
  for (const { name, at, length } of variablesWith(rewrite.declarations, 'uniform')) {
    const setting = settings.find((each) => each.name === name);
    if (!setting || setting.value.every((number, index) => number === setting.initial[index])) continue;
    const { min, max } = hints.get(name) ?? {};
    const range = min === undefined || max === undefined ? '' : `${min}..${max}; `;
    rewrite.insertBefore(length ? length.to + 1 : at + 1, ` /* ${range}default ${setting.value.join(', ')} */`);
  }
}
