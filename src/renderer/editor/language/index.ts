import { monaco } from '../monaco';

export function registerGlsl(): void {
  monaco.languages.register({ id: 'glsl' });
}

export function enhanceEditor(_editor: monaco.editor.IStandaloneCodeEditor): void {}
