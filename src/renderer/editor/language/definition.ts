import { openPath } from '../../documents/opening';
import { attempt } from '../../state/notices';
import { monaco } from '../monaco';
import { languageService, questionAt } from './service';

// Monaco's own command can only reach files that are open already.

function goToDefinition(position: monaco.IPosition | null): void {
  attempt(async () => {
    const place = position && (await languageService().definition(questionAt(position)));
    if (place) await openPath(place.file, place);
  });
}

/** The word that the pointer is on while Ctrl or Cmd is held. */
function pointedWord(
  editor: monaco.editor.ICodeEditor,
  mouse: monaco.editor.IEditorMouseEvent,
): monaco.Range | undefined {
  const { event, target } = mouse;
  if (!(event.ctrlKey || event.metaKey) || target.type !== monaco.editor.MouseTargetType.CONTENT_TEXT) return undefined;
  const word = editor.getModel()?.getWordAtPosition(target.position);
  const { lineNumber } = target.position;
  return word ? new monaco.Range(lineNumber, word.startColumn, lineNumber, word.endColumn) : undefined;
}

export function addGoToDefinition(editor: monaco.editor.IStandaloneCodeEditor): void {
  editor.addAction({
    id: 'fragsheet.goToDefinition',
    label: 'Go to definition',
    keybindings: [monaco.KeyCode.F12],
    contextMenuGroupId: 'navigation',
    run: () => goToDefinition(editor.getPosition()),
  });

  const link = editor.createDecorationsCollection();
  let pointed: monaco.Range | undefined;
  const pointAt = async (range: monaco.Range | undefined): Promise<void> => {
    if (monaco.Range.equalsRange(range, pointed)) return;
    pointed = range;
    link.clear();
    const place = range && (await languageService().definition(questionAt(range.getStartPosition())));
    if (place && pointed === range) link.set([{ range, options: { inlineClassName: 'definition-link' } }]);
  };
  editor.onMouseMove((mouse) => void pointAt(pointedWord(editor, mouse)));
  editor.onKeyUp(() => void pointAt(undefined));
  editor.onMouseUp((mouse) => {
    const word = pointedWord(editor, mouse);
    if (word && mouse.event.leftButton && editor.getSelection()?.isEmpty()) goToDefinition(word.getStartPosition());
  });
}
