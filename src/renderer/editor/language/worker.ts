import { createBirpc } from 'birpc';
import type { Diagnostic } from '../../../core/diagnostics';
import { dialectNamed } from '../../../core/glsl/dialects';
import type { TextSource } from '../../../core/glsl/includes';
import { lintPasses } from '../../../core/glsl/lint/lint';
import type { Target } from '../../../core/glsl/lint/rule';
import { completionsAt } from '../../../core/glsl/symbols/completions';
import type { Cursor } from '../../../core/glsl/symbols/cursor';
import { coloursIn } from '../../../core/glsl/symbols/literals';
import { locate, type Question } from '../../../core/glsl/symbols/locate';
import { definitionAt, hoverAt } from '../../../core/glsl/symbols/lookup';
import { signaturesAt } from '../../../core/glsl/symbols/signatures';
import type { ShaderInfo } from '../../../gl/api';

const texts = new Map<string, Promise<string>>();
const existence = new Map<string, Promise<boolean>>();

function cached<Value>(cache: Map<string, Promise<Value>>, read: (path: string) => Promise<Value>): typeof read {
  return (path) => {
    const value = cache.get(path) ?? read(path);
    cache.set(path, value);
    return value;
  };
}

const files: TextSource = {
  readText: cached(texts, (path) => page.readText(path)),
  exists: cached(existence, (path) => page.exists(path)),
};

function answering<Answer>(answer: (cursor: Cursor) => Answer): (question: Question) => Promise<Answer> {
  return async (question) => answer(await locate(question, files));
}

const service = {
  completions: answering(completionsAt),
  signatures: answering(signaturesAt),
  hover: answering(hoverAt),
  definition: answering(definitionAt),
  colours: coloursIn,
  lint(shaders: ShaderInfo[], target: Target | undefined): Diagnostic[] {
    return shaders.flatMap((shader) => {
      const dialect = dialectNamed(shader.dialect);
      return dialect ? lintPasses(shader.passes, dialect, target) : [];
    });
  },
  forget(path: string): void {
    texts.delete(path);
    existence.delete(path);
  },
};

export type LanguageService = typeof service;

const page = createBirpc<TextSource, LanguageService>(service, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
  timeout: -1,
});
