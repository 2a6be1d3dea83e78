import { allCommands, isEnabled, keysOf, runCommand } from './command';

const isMac = navigator.userAgent.includes('Mac');

const symbols: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};
const modifiers: Record<string, string> = isMac ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' };

export function keysLabel(keys: string): string {
  const parts = keys.split(/\+(?!$)/).map((part) => modifiers[part] ?? symbols[part] ?? part);
  return parts.join(isMac ? '' : '+');
}

function keyName({ key, code, altKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  // With a non-Latin layout, or Option on a Mac, only the key's position says which letter is meant.
  const byPosition = (altKey && isMac) || !/^[ -~]+$/.test(key);
  const name = (byPosition && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || key;
  return name.length === 1 ? name.toUpperCase() : name;
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split(/\+(?!$)/);
  const key = parts.at(-1) ?? '';
  // Which symbols need Shift depends on the layout.
  const shiftMatters = /^\w+$/.test(key) || parts.includes('Shift');
  return (
    key === keyName(event) &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (!shiftMatters || parts.includes('Shift') === event.shiftKey)
  );
}

const TEXT_FIELD = 'input:not([type=range], [type=checkbox], [type=radio], [type=color]), textarea';

export const isInTextField = (): boolean => Boolean(document.activeElement?.closest(`${TEXT_FIELD}, .monaco-editor`));

/** Keys that the focused control uses itself. */
function belongsToFocus(event: KeyboardEvent): boolean {
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  // With no typing of its own to take back, a field leaves Undo to the document that it changed.
  if (chord && /^[ZY]$/.test(keyName(event)) && document.activeElement?.matches('[data-committed]')) return false;
  if (isInTextField())
    return chord
      ? /^([ACVXZYD]|Arrow.*|Backspace|Delete|Home|End|\[|\]|\/)$/.test(keyName(event))
      : !/^F\d/.test(event.key);
  const control = document.activeElement?.closest(
    'button, input, select, summary, [role=tree], [role=tab], [role=separator]',
  );
  return Boolean(control) && !chord && /^(Space|Enter|Arrow.*|Home|End)$/.test(keyName(event));
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing || document.querySelector('[role=dialog], [role=menu]') || belongsToFocus(event)) return;
  const bound = allCommands().filter(
    (command) => !command.keysHandledElsewhere && keysOf(command).some((keys) => matches(keys, event)),
  );
  const command = bound.find(isEnabled);
  // Even with nothing to save, Ctrl+S must not save the page.
  if (command || (bound.length > 0 && (event.ctrlKey || event.metaKey))) event.preventDefault();
  if (!command) return;
  event.stopPropagation();
  runCommand(command.id);
}

export function listenForShortcuts(): void {
  window.addEventListener('keydown', onKeyDown, true);
}
