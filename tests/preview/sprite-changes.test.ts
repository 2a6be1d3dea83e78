import { produce } from 'immer';
import { expect, test } from 'vitest';
import { createProject } from '../../src/core/project/schema';
import { spriteChanges, withSpriteChanges } from '../../src/core/project/sprite-changes';

const picture = { image: '/a.png' };
const before = { project: createProject({ scene: { sprites: [{ picture }, { picture }, { picture }] } }) };
const edited = (recipe) => produce(before, (draft) => void recipe(draft.project, draft));

test('moving a sprite sends that sprite alone, and gives the same show', () => {
  const after = edited(({ scene }) => (scene.sprites[1].x = 5));
  const changes = spriteChanges(before, after);
  expect(changes.map(([index]) => index)).toEqual([1]);
  expect(withSpriteChanges(structuredClone(before), changes)).toEqual(after);
});

test.each([
  ['the stage', ({ stage }) => (stage.speed = 2)],
  ['a new key of the scene', ({ scene }) => (scene.image = '/b.png')],
  ['the number of sprites', ({ scene }) => scene.sprites.pop()],
  ['the lone sprite', (_project, show) => (show.sprite = picture)],
])('a change of %s needs the whole show', (_what, recipe) => {
  expect(spriteChanges(before, edited(recipe))).toBeUndefined();
});
