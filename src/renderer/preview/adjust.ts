import type { Project } from '../../core/project/schema';
import type { ProjectDocument } from '../documents/project-document';
import type { Gesture, Recipe } from '../documents/value-document';

let isHeld = false;
let open: { control: string; gesture: Gesture<Project> } | undefined;

function finish(): void {
  open?.gesture.commit();
  open = undefined;
}

const isPickingColour = (): boolean => document.activeElement?.matches('input[type=color]') ?? false;

/**
 * Changes a project from a control. All that one control does between a press and its release, or while
 * its colour picker is open, is one undo step, and Escape takes it back.
 */
export function adjust(project: ProjectDocument, control: string, recipe: Recipe<Project>): void {
  if (!isHeld && !isPickingColour()) return project.edit(recipe);
  if (open?.control !== control) {
    finish();
    open = { control, gesture: project.beginGesture() };
  }
  open.gesture.update(recipe);
}

export function followGestures(): void {
  const press = (): void => {
    finish();
    isHeld = true;
  };
  const release = (): void => {
    finish();
    isHeld = false;
  };
  const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
    if (key === 'Escape') open?.gesture.cancel();
    else if (!repeat && !isHeld) press();
  };
  window.addEventListener('pointerdown', press, true);
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('keyup', ({ key }) => key !== 'Escape' && release(), true);
  // A slider may report its last value after the pointer is up, within the same task.
  for (const name of ['pointerup', 'pointercancel']) window.addEventListener(name, () => setTimeout(release), true);
  window.addEventListener('blur', release);
  for (const name of ['change', 'focusout']) window.addEventListener(name, () => isHeld || finish());
}
