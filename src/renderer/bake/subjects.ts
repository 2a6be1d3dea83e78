import { stemOf } from '../../core/formats/names';
import type { Size } from '../../core/geometry';
import type { Sprite } from '../../core/project/scene-schema';
import type { Project } from '../../core/project/schema';
import type { Show } from '../../core/project/show';
import { spriteAlone } from '../../core/scene/bake';
import { pictureName } from '../../core/scene/edits';
import { untrimmedSize } from '../../core/scene/geometry';
import { useInspected } from '../preview/state';
import { selectedIndices, spritesOf } from '../scene/selection';
import { findPiece } from '../scene/sheets';

/** Something that can be baked. */
export interface Subject {
  title: string;
  show: Show;
  size: Size;
  /** The suggested name of the sheet. */
  name: string;
}

function subject(title: string, show: Show, size: Size): Subject {
  const shader = show.project.effects.find(({ enabled }) => enabled)?.shader;
  return { title, show, size, name: `${shader ? stemOf(shader) : 'scene'}-baked` };
}

/** The one selected sprite, or else the first one that has the shader that is being worked on. */
function spriteInFocus(project: Project): Sprite | undefined {
  const { key } = useInspected.getState();
  const sprites = spritesOf(project);
  if (selectedIndices().length > 1) return undefined;
  return (
    sprites[selectedIndices()[0]] ?? sprites.find(({ material }) => 'material' in key && material === key.material)
  );
}

/** The likeliest comes first. `size` is that of what the preview shows. */
export async function subjectsIn(show: Show, size: Size): Promise<Subject[]> {
  if (show.sprite) return [subject(pictureName(show.sprite), show, size)];
  const stage = subject('The whole stage', show, size);
  const sprite = spriteInFocus(show.project);
  if (!sprite) return [stage];
  const { shape } = await findPiece(sprite.picture);
  return [subject(pictureName(sprite.picture), spriteAlone(show.project, sprite), untrimmedSize(shape)), stage];
}
