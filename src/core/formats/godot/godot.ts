import { dirname, relative } from 'pathe';
import { durationOf, playedFrames } from '../../atlas/animation';
import { DEFAULT_FRAME_DURATION, type Animation, type Atlas, type Region } from '../../atlas/model';
import type { Format, Target } from '../format';
import { listed, uniqueNames } from '../names';
import { PROJECT_FILE, readGodot, snapped } from './read';

const literal = (text: string): string => JSON.stringify(text);
const float = (number: number): string => (Number.isInteger(snapped(number)) ? number.toFixed(1) : String(number));
const textureId = (region: number): string => `"AtlasTexture_${region}"`;

function atlasTexture({ id, name, page, x, y, width, height, trim }: Region): string {
  const margin = trim && [trim.left, trim.top, trim.sourceWidth - width, trim.sourceHeight - height];
  return `[sub_resource type="AtlasTexture" id=${textureId(id)}]
resource_name = ${literal(name)}
atlas = ExtResource("${page + 1}")
region = Rect2(${x}, ${y}, ${width}, ${height})
${margin ? `margin = Rect2(${margin.join(', ')})\n` : ''}`;
}

function animationText(animation: Animation, name: string): string {
  const played = playedFrames(animation);
  const unit = (played.length > 0 && durationOf(played[0])) || DEFAULT_FRAME_DURATION;
  const frames = played.map(
    (frame) =>
      `{\n"duration": ${float(durationOf(frame) / unit)},\n"texture": SubResource(${textureId(frame.region)})\n}`,
  );
  return `{
"frames": [${frames.join(', ')}],
"loop": ${!animation.once},
"name": &${literal(name)},
"speed": ${float(1000 / unit)}
}`;
}

/** SpriteFrames holds nothing but animations, so a frame that is in none gets one of its own. */
function withStills({ regions, animations }: Atlas): Animation[] {
  const animated = new Set(animations.flatMap(({ frames }) => frames.map(({ region }) => region)));
  const stills = regions.filter(({ id }) => !animated.has(id));
  return [
    ...animations,
    ...stills.map(({ id, name }): Animation => ({ name, frames: [{ region: id }], direction: 'forward' })),
  ];
}

function write(atlas: Atlas, target: Target): string {
  const root = target.root ?? dirname(target.path);
  if (!target.root)
    target.notice(`there is no ${PROJECT_FILE} above the output, so res:// is taken to be its own folder`);
  const turning = atlas.animations.filter(({ direction }) => direction !== 'forward').map(({ name }) => name);
  if (turning.length > 0)
    target.notice(`Godot has no direction, so the frames of ${listed(turning)} are listed as they play`);
  const animations = withStills(atlas);
  const names = uniqueNames(animations.map(({ name }) => name));
  const images = atlas.pages.map(
    ({ image }, index) =>
      `[ext_resource type="Texture2D" path=${literal(`res://${relative(root, image)}`)} id="${index + 1}"]\n`,
  );
  return [
    `[gd_resource type="SpriteFrames" load_steps=${images.length + atlas.regions.length + 1} format=3]\n`,
    images.join(''),
    ...atlas.regions.map(atlasTexture),
    `[resource]\nanimations = [${animations.map((animation, index) => animationText(animation, names[index])).join(', ')}]\n`,
  ].join('\n');
}

export const godot: Format = {
  label: 'Godot 4',
  extension: '.tres',
  turn: 0,
  trims: true,
  pages: 'together',
  holds: ['animations', 'durations', 'direction', 'once'],
  rootMarker: PROJECT_FILE,
  safeName: (name) => name.replace(/[\0\p{Surrogate}]|^$/gu, '_'),
  reader: { recognises: ({ text }) => /^[ \t]*\[gd_(resource|scene)\b/m.test(text), read: readGodot },
  write,
};
