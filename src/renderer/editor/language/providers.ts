import type { Completion } from '../../../core/glsl/symbols/completions';
import { colourText } from '../../../core/glsl/symbols/literals';
import { monaco } from '../monaco';
import { DRAG_HINT, numberRangeAt } from './numbers';
import { languageService, questionAt } from './service';

const { CompletionItemKind } = monaco.languages;

const ICONS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  variable: CompletionItemKind.Variable,
  function: CompletionItemKind.Function,
  struct: CompletionItemKind.Struct,
  field: CompletionItemKind.Field,
  macro: CompletionItemKind.Constant,
  type: CompletionItemKind.TypeParameter,
  keyword: CompletionItemKind.Keyword,
};

function declaring({ declare }: Completion): monaco.editor.ISingleEditOperation[] {
  if (!declare) return [];
  const { line } = declare.before;
  return [{ range: new monaco.Range(line, 1, line, 1), text: `${declare.text}\n` }];
}

function isStillAt(model: monaco.editor.ITextModel, wordStart: monaco.Position): boolean {
  const editor = monaco.editor.getEditors().find((each) => each.getModel() === model);
  const cursor = editor?.getPosition();
  return (
    cursor?.lineNumber === wordStart.lineNumber && model.getWordUntilPosition(cursor).startColumn === wordStart.column
  );
}

export const completions: monaco.languages.CompletionItemProvider = {
  triggerCharacters: ['.', '#'],
  async provideCompletionItems(model, position) {
    const { startColumn } = model.getWordUntilPosition(position);
    const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, position.column);
    const found = await languageService().completions(questionAt(position));
    // Monaco would carry a late answer over to the next word. Given none, it asks again.
    if (!isStillAt(model, range.getStartPosition())) return undefined;
    const suggestions = found.map((completion, index) => ({
      label: completion.name,
      insertText: completion.name,
      kind: ICONS[completion.kind],
      detail: completion.code,
      documentation: { value: completion.doc },
      sortText: String(index).padStart(6, '0'),
      additionalTextEdits: declaring(completion),
      range,
    }));
    return { suggestions };
  },
};

export const signatures: monaco.languages.SignatureHelpProvider = {
  signatureHelpTriggerCharacters: ['(', ','],
  signatureHelpRetriggerCharacters: [')'],
  async provideSignatureHelp(_model, position, _cancelled, { activeSignatureHelp: shown }) {
    const help = await languageService().signatures(questionAt(position));
    if (!help) return undefined;
    const all = help.signatures.map(({ code, doc, parameters }) => ({
      label: code,
      documentation: { value: doc },
      parameters: parameters.map((label) => ({ label })),
    }));
    // The overload that the user paged to stays, as long as it has room for the arguments.
    const chosen = all.findIndex(({ label }) => label === shown?.signatures[shown.activeSignature]?.label);
    const activeSignature = all[chosen]?.parameters[help.activeParameter] ? chosen : help.activeSignature;
    return { value: { ...help, signatures: all, activeSignature }, dispose() {} };
  },
};

export const hovers: monaco.languages.HoverProvider = {
  async provideHover(model, position) {
    const number = numberRangeAt(model, position);
    if (number) return { range: number.range, contents: [{ value: DRAG_HINT }] };
    const found = await languageService().hover(questionAt(position));
    const code = found?.code.replaceAll('`', "'");
    return found && { contents: [{ value: `\`\`\`glsl\n${code}\n\`\`\`` }, { value: found.doc }] };
  },
};

export const colours: monaco.languages.DocumentColorProvider = {
  async provideDocumentColors(model, cancelled) {
    const found = await languageService().colours(model.getValue());
    if (cancelled.isCancellationRequested || model.isDisposed()) return [];
    return found.map(({ start, end, channels: [red, green, blue, alpha = 1] }) => ({
      range: monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
      color: { red, green, blue, alpha },
    }));
  },
  provideColorPresentations(model, { range, color: { red, green, blue, alpha } }) {
    const hasAlpha = model.getValueInRange(range).startsWith('vec4');
    return [{ label: colourText(hasAlpha ? [red, green, blue, alpha] : [red, green, blue]) }];
  },
};
