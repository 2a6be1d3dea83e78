import { builtinFunctions } from '../../../core/glsl/builtins/builtins';
import { builtinMacros, keywords } from '../../../core/glsl/builtins/keywords';
import { builtinTypes } from '../../../core/glsl/builtins/types';
import { builtinVariables } from '../../../core/glsl/builtins/variables';
import { dialects } from '../../../core/glsl/dialects';
import { spriteBuiltins } from '../../../core/glsl/sprite-builtins';
import type { monaco } from '../monaco';

const BRACKETS = ['{}', '[]', '()'].map(([open, close]) => ({ open, close }));

export const configuration: monaco.languages.LanguageConfiguration = {
  comments: { lineComment: '//', blockComment: ['/*', '*/'] },
  brackets: BRACKETS.map(({ open, close }) => [open, close]),
  autoClosingPairs: [...BRACKETS, { open: '"', close: '"', notIn: ['comment', 'string'] }],
  surroundingPairs: BRACKETS,
  wordPattern: /[A-Za-z_]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*/,
};

export const grammar: monaco.languages.IMonarchLanguage = {
  keywords: Object.keys(keywords),
  types: [...builtinTypes.keys()],
  functions: [...builtinFunctions.keys(), 'spriteTexture', 'mainImage'],
  fed: [builtinVariables, builtinMacros, spriteBuiltins, ...dialects.map(({ uniforms }) => uniforms)].flatMap((table) =>
    Object.keys(table),
  ),
  tokenizer: {
    root: [
      [/^(\s*#\s*include\s*)(["<].*?[">])/, ['keyword.directive', 'string']],
      [/^\s*#\s*\w*/, 'keyword.directive'],
      [
        /[A-Za-z_]\w*(?=\s*\()/,
        { cases: { '@keywords': 'keyword', '@types': 'type', '@functions': 'predefined', '@default': 'identifier' } },
      ],
      [
        /[A-Za-z_]\w*/,
        { cases: { '@keywords': 'keyword', '@types': 'type', '@fed': 'variable', '@default': 'identifier' } },
      ],
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/0[xX]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*/, 'number'],
      [/\.[A-Za-z_]\w*/, 'identifier'],
      [/"[^"]*"/, 'string'],
      [/\s+/, ''],
    ],
    comment: [
      [/[^*]+/, 'comment'],
      [/\*\//, 'comment', '@pop'],
      [/\*/, 'comment'],
    ],
  },
};
