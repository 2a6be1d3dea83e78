import { builtinFunctions } from '../../glsl/builtins/builtins';
import { closingBracket } from '../../glsl/lexer';
import type { Sampler } from '../model';
import { integerPolyfills, polyfills } from './polyfills';
import type { Rewrite } from './rewrite';

/** Replaces a declaration's `in`, `out` or `attribute`, and drops the qualifiers that go with those. */
export function restate(rewrite: Rewrite, { from, to }: { from: number; to: number }, storage: string): void {
  for (let index = from; index < to; index++) {
    const { text } = rewrite.tokens[index];
    if (/^(in|out|attribute)$/.test(text)) rewrite.replace(index, storage);
    if (/^(smooth|centroid)$/.test(text)) rewrite.replace(index, '');
    if (text === 'layout') rewrite.replaceSpan({ from: index, to: closingBracket(rewrite.tokens, index + 1) + 1 });
  }
}

function lowerInterface(rewrite: Rewrite): void {
  const inVertex = rewrite.program.stage === 'vertex';
  for (const declaration of rewrite.declarations) {
    if (declaration.qualifiers.includes('in')) restate(rewrite, declaration, inVertex ? 'attribute' : 'varying');
    if (declaration.qualifiers.includes('out') && inVertex) restate(rewrite, declaration, 'varying');
  }
}

/** Returns the definitions that the new names need. */
function lowerCalls(rewrite: Rewrite, samplers: readonly Sampler[]): string[] {
  const needed = new Set<string>();
  const inFragment = rewrite.program.stage === 'fragment';
  rewrite.rename((written, after) => {
    if (after(1) !== '(' || rewrite.declared.has(written) || rewrite.macros.has(written)) return undefined;
    const name = inFragment && written === 'texture2DLod' ? 'textureLod' : written;
    const kind = samplers.some((sampler) => sampler.name === after(2) && sampler.shape === 'cube') ? 'Cube' : '2D';
    if (name === 'texture' || name === 'textureProj') return name.replace('texture', `texture${kind}`);
    if (name === 'textureLod' && !inFragment) return `texture${kind}Lod`;
    if (!Object.hasOwn(polyfills, name) || kind === 'Cube') return undefined;
    needed.add(polyfills[name]);
    if (name === 'textureLod') rewrite.extensions.add('#extension GL_EXT_shader_texture_lod : enable');
    return `fs_${name}`;
  });
  return [...needed];
}

function lowerIntegers(rewrite: Rewrite): string[] {
  const needed = new Set<string>();
  // Operands come first in the list, and an outer call has to open first.
  for (const { kind, text, at, first, last, type, callee } of rewrite.program.expressions.toReversed()) {
    if (type?.name !== 'int' || !rewrite.isWritten(at)) continue;
    if (kind === 'binary' && text === '%') {
      rewrite.insertBefore(first, 'fs_modInt(');
      rewrite.replace(at, ',');
      rewrite.insertBefore(last + 1, ')');
      needed.add(integerPolyfills.mod);
    } else if (callee?.builtin && Object.hasOwn(integerPolyfills, text)) {
      rewrite.replace(at, `fs_${text}Int`);
      needed.add(integerPolyfills[text]);
    }
  }
  return [...needed];
}

/**
 * Respells what GLSL ES 1.00 can express, and enables the extensions that it takes. Whatever is left of 3.00
 * is for the caller to find and refuse. Returns the functions to define in front.
 */
export function lower(rewrite: Rewrite, samplers: readonly Sampler[]): string[] {
  lowerInterface(rewrite);
  for (const token of rewrite.written) {
    if (token.kind === 'number' && /^(?!0x).*f$/i.test(token.text))
      rewrite.replaceWritten(token, token.text.slice(0, -1));
  }
  const asked = rewrite.program.extensions.filter(({ behaviour }) => behaviour !== 'disable');
  for (const { name, behaviour } of asked)
    rewrite.extensions.add(`#extension ${name.replace('_essl3', '')} : ${behaviour}`);
  for (const name of rewrite.used) {
    const extension = !rewrite.declared.has(name) && builtinFunctions.get(name)?.extension;
    if (extension && !asked.some((each) => each.name === extension))
      rewrite.extensions.add(`#extension ${extension} : enable`);
  }
  return [...lowerCalls(rewrite, samplers), ...lowerIntegers(rewrite)];
}

/** Drivers want constants to start globals with. Each other start becomes a function, in place; returns the calls. */
export function deferInitialisers(rewrite: Rewrite): string[] {
  const { stores } = rewrite.program;
  const late = new Set(stores.filter(({ value }) => value.varies !== 'never').map(({ target }) => target.at));
  return rewrite.declarations.flatMap(({ qualifiers, type, variables }) =>
    variables.flatMap(({ name, at, value }) => {
      if (!value || !late.has(at) || qualifiers.includes('const') || !rewrite.isWritten(value.to)) return [];
      const goesOn = rewrite.tokens[value.to].text === ',';
      rewrite.replace(value.from - 1, `; void fs_init${at}() { ${name} =`);
      rewrite.replace(value.to, `; }${goesOn ? ` ${[...qualifiers, type].join(' ')}` : ''}`);
      return `fs_init${at}();`;
    }),
  );
}
