import { numberAt, type WrittenNumber } from '../../../core/glsl/symbols/literals';
import { monaco } from '../monaco';

export const DRAG_HINT = 'Hold Alt and drag sideways to change this number; add Shift to go faster.';

const PIXELS_PER_WHOLE_STEP = 8;
const FASTER = 10;

interface NumberInCode extends WrittenNumber {
  range: monaco.Range;
}

export function numberRangeAt(model: monaco.editor.ITextModel, position: monaco.IPosition): NumberInCode | undefined {
  const { lineNumber, column } = position;
  const number = numberAt(model.getLineContent(lineNumber), column - 1);
  return number && { ...number, range: new monaco.Range(lineNumber, number.start + 1, lineNumber, number.end + 1) };
}

/** Returns a function that sets the number to so many steps from where it began. */
function stepper(editor: monaco.editor.ICodeEditor, number: NumberInCode): (steps: number) => void {
  let { range } = number;
  let written = number.stepped(0);
  return (steps) => {
    const text = number.stepped(steps);
    if (text === written) return;
    editor.executeEdits('number', [{ range, text }]);
    range = range.setEndPosition(range.startLineNumber, range.startColumn + text.length);
    written = text;
  };
}

/** One drag is one undo step, and Escape takes it back. */
function drag(
  editor: monaco.editor.ICodeEditor,
  number: NumberInCode,
  press: PointerEvent,
  element: HTMLElement,
): void {
  const setSteps = stepper(editor, number);
  const model = editor.getModel();
  const versionBefore = model?.getVersionId();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let [lastX, travelled] = [press.clientX, 0];
  const finish = (): void => {
    listening.abort();
    editor.pushUndoStop();
    element.classList.remove('dragging-number');
  };
  const follow = ({ clientX, shiftKey }: PointerEvent): void => {
    travelled += (clientX - lastX) * (shiftKey ? FASTER : 1);
    lastX = clientX;
    setSteps(Math.round(travelled / (number.isFloat ? 1 : PIXELS_PER_WHOLE_STEP)));
  };
  // Any other key would move the text from under the drag, so it ends the drag first.
  const takeKey = ({ key }: KeyboardEvent): void => {
    if (['Shift', 'Alt', 'Control', 'Meta'].includes(key)) return;
    finish();
    if (key === 'Escape' && model?.getVersionId() !== versionBefore) void model?.undo();
  };
  editor.focus();
  editor.setPosition(number.range.getStartPosition());
  editor.pushUndoStop();
  element.setPointerCapture(press.pointerId);
  element.classList.add('dragging-number');
  element.addEventListener('pointermove', follow, options);
  element.addEventListener('lostpointercapture', finish, options);
  window.addEventListener('keydown', takeKey, options);
}

function nudge(editor: monaco.editor.ICodeEditor, steps: number): void {
  const [model, position] = [editor.getModel(), editor.getPosition()];
  const number = model && position && numberRangeAt(model, position);
  if (!number) return;
  editor.pushUndoStop();
  stepper(editor, number)(steps);
  editor.pushUndoStop();
}

export function addNumberDragging(editor: monaco.editor.IStandaloneCodeEditor): void {
  const element = editor.getContainerDomNode();
  // Some window managers keep Alt+drag for themselves, so Ctrl and Cmd work too.
  const numberUnder = (event: PointerEvent): NumberInCode | undefined => {
    if (!event.altKey && !event.ctrlKey && !event.metaKey) return undefined;
    const [model, target] = [editor.getModel(), editor.getTargetAtClientPoint(event.clientX, event.clientY)];
    if (!model || target?.type !== monaco.editor.MouseTargetType.CONTENT_TEXT) return undefined;
    return numberRangeAt(model, target.position);
  };
  const takePress = (event: PointerEvent): void => {
    const number = event.button === 0 && numberUnder(event);
    if (!number) return;
    // Without the mouse events that follow, Monaco adds no cursor and starts no selection.
    event.preventDefault();
    event.stopPropagation();
    drag(editor, number, event, element);
  };
  element.addEventListener('pointerdown', takePress, true);
  element.addEventListener('pointermove', (event) => element.classList.toggle('over-number', !!numberUnder(event)));

  const { KeyMod, KeyCode } = monaco;
  for (const [verb, key, steps] of [
    ['Increase', KeyCode.Equal, 1],
    ['Decrease', KeyCode.Minus, -1],
  ] as const) {
    const id = `fragsheet.${verb.toLowerCase()}Number`;
    editor.addAction({ id, label: `${verb} number`, keybindings: [KeyMod.Alt | key], run: () => nudge(editor, steps) });
  }
}
