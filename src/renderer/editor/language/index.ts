import { monaco } from '../monaco';
import { addGoToDefinition } from './definition';
import { configuration, grammar } from './grammar';
import './language.css';
import { addNumberDragging } from './numbers';
import { colours, completions, hovers, signatures } from './providers';
import { followBuildsWithWarnings } from './warnings';

const GLSL = 'glsl';

export function registerGlsl(): void {
  const { languages } = monaco;
  languages.register({ id: GLSL });
  languages.setLanguageConfiguration(GLSL, configuration);
  languages.setMonarchTokensProvider(GLSL, grammar);
  languages.registerCompletionItemProvider(GLSL, completions);
  languages.registerSignatureHelpProvider(GLSL, signatures);
  languages.registerHoverProvider(GLSL, hovers);
  languages.registerColorProvider(GLSL, colours);
  followBuildsWithWarnings();
}

export function enhanceEditor(editor: monaco.editor.IStandaloneCodeEditor): void {
  // A swatch opens its picker on a click, so that hovering over a colour's numbers still explains them.
  editor.updateOptions({ colorDecoratorsActivatedOn: 'click', defaultColorDecorators: 'never' });
  addGoToDefinition(editor);
  addNumberDragging(editor);
}
