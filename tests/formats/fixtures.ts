import type { Rotation } from '../../src/core/atlas/model';
import { createImage } from '../../src/core/image/image';
import { pattern, store, untrimmed } from './support';

// Written by hand from each format's rules. All describe the same two sprites on a 32x16 sheet.png:
// "plain" is 4x3 at 1,1; "герой" is 5x2 at 10,2, lying 1 from the left and 3 from the top of a 10x6 original.

const plain = pattern(4, 3, 1);
const hero = pattern(5, 2, 2);

export const expectedSprites = new Map([
  ['plain', plain],
  ['герой', untrimmed(hero, { left: 1, top: 3, sourceWidth: 10, sourceHeight: 6 })],
]);

export function sheet(rotation: Rotation = 0) {
  const page = createImage(32, 16);
  store(page, plain, 1, 1);
  store(page, hero, 10, 2, rotation);
  return page;
}

const plainFrame = `"frame": {"x":1,"y":1,"w":4,"h":3}, "rotated": false, "trimmed": false,
  "spriteSourceSize": {"x":0,"y":0,"w":4,"h":3}, "sourceSize": {"w":4,"h":3}`;
const heroFrame = (rotated: boolean, stated = '"w":5,"h":2', frame = '"x":10,"y":2,"w":5,"h":2') =>
  `"frame": {${frame}}, "rotated": ${rotated}, "trimmed": true,
  "spriteSourceSize": {"x":1,"y":3,${stated}}, "sourceSize": {"w":10,"h":6}`;
const meta = '"image": "sheet.png", "size": {"w":32,"h":16}, "scale": "1"';
const hash = (frame: string, more = '') =>
  `{"frames": {\n"plain": {${plainFrame}},\n"герой": {${frame}}},\n"meta": {${meta}${more}}}\n`;
const array = `[{"filename": "plain", ${plainFrame}},\n{"filename": "герой", ${heroFrame(true)}}]`;

const members = (values: Record<string, string | number | boolean>) =>
  Object.entries(values)
    .map(([key, value]) => {
      const tag = typeof value === 'string' ? 'string' : Number.isInteger(value) ? 'integer' : 'real';
      return `<key>${key}</key>${typeof value === 'boolean' ? `<${value}/>` : `<${tag}>${value}</${tag}>`}\n`;
    })
    .join('');

export const plist = (first: string, second: string, format?: number) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple Computer//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0"><dict><key>frames</key><dict>
<key>plain</key><dict>${first}</dict>
<key>герой</key><dict>${second}</dict>
</dict>${format === undefined ? '' : `<key>metadata</key><dict>${members({ format, textureFileName: 'sheet.png' })}</dict>`}</dict></plist>
`;
export const plainPlistFrame = members({ frame: '{{1, 1}, {4, 3}}', offset: '{0, -0}', sourceSize: '{4, 3}' });
const heroPlistFrame = (more: Record<string, string | boolean> = {}) =>
  members({ frame: '{{10,2},{5,2}}', offset: '{-1.5,-1}', sourceSize: '{10,6}', ...more });

const spine = (rotate: string) => `sheet.png
\tsize: 32, 16
\tfilter: Linear, Linear
plain
\tbounds: 1, 1, 4, 3
герой
\tbounds: 10, 2, 5, 2
\toffsets: 1, 1, 10, 6
\trotate: ${rotate}
`;

const starling = `<TextureAtlas imagePath="sheet.png">
  <SubTexture name="plain" x="1" y="1" width="4" height="3" frameX="-0" frameY="-0" frameWidth="4" frameHeight="3"/>
  <SubTexture name="герой" x="10" y="2" width="2" height="5" rotated="true" frameX="-1" frameY="-3" frameWidth="10" frameHeight="6"/>
</TextureAtlas>
`;

const godot = (
  kind: string,
  ext: string,
  id: (name: string) => string,
  rest: string,
) => `[${kind} load_steps=4 format=3]

[ext_resource type="Texture2D" path="res://sheet.png" id=${ext}]

[sub_resource type="AtlasTexture" id=${id('1')}]
resource_name = "plain"
atlas = ExtResource( ${ext} )
region = Rect2(1, 1, 4, 3)

[sub_resource type="AtlasTexture" id=${id('2')}]
resource_name = "герой"
atlas = ExtResource(${ext})
region = Rect2(10, 2, 5, 2)
margin = Rect2(1, 3, 5, 4)

${rest}`;

interface Fixture {
  title: string;
  format: string;
  file: string;
  rotation: Rotation;
  text: string;
}

const rows: [title: string, format: string, extension: string, rotation: Rotation, text: string][] = [
  ['a JSON hash', 'json', 'json', 90, hash(heroFrame(true))],
  ['Flash JSON', 'json', 'json', 0, hash(heroFrame(false, '"w":10,"h":6'))],
  [
    'JSON with the stored size of a rotated frame',
    'json',
    'json',
    90,
    hash(heroFrame(true, undefined, '"x":10,"y":2,"w":2,"h":5')),
  ],
  ['JSON with no "trimmed"', 'json', 'json', 0, hash(heroFrame(false)).replace('"trimmed": true,', '')],
  ['a JSON array', 'json-array', 'json', 90, `{"frames": ${array},\n"meta": {${meta}}}`],
  ['a Phaser multiatlas', 'phaser-multi', 'json', 90, `{"textures": [{${meta}, "frames": ${array}}]}`],
  [
    'Aseprite with inner padding',
    'aseprite',
    'json',
    0,
    hash(heroFrame(false, undefined, '"x":9,"y":1,"w":7,"h":4'), ', "frameTags": []'),
  ],
  ['Spine 4 turned by 90', 'libgdx', 'atlas', 270, spine('90')],
  ['Spine 4 turned by 180', 'libgdx', 'atlas', 180, spine('180')],
  ['Spine 4 turned by 270', 'libgdx', 'atlas.txt', 90, spine('270')],
  [
    'the old libGDX layout, with no page size',
    'libgdx-legacy',
    'atlas',
    270,
    `\nsheet.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none
plain\n  rotate: false\n  xy: 1, 1\n  size: 4, 3\n  orig: 4, 3\n  offset: 0, 0\n  index: -1
герой\n  rotate: true\n  xy: 10, 2\n  size: 5, 2\n  orig: 10, 6\n  offset: 1, 1\n  index: -1\n`,
  ],
  ['Starling XML', 'sparrow', 'xml', 90, `<?xml version="1.0" encoding="UTF-16"?>\n${starling}`],
  [
    'XML with a comment before its declaration',
    'sparrow',
    'xml',
    90,
    `<!--\nby a packer\n-->\n<?xml version="1.0"?>\n${starling}`,
  ],
  [
    'plist format 0',
    'cocos',
    'plist',
    0,
    plist(
      members({ x: 1, y: 1, width: 4, height: 3, offsetX: 0, offsetY: 0 }),
      members({ x: 10, y: 2, width: 5, height: 2, offsetX: -1.5, offsetY: -1, originalWidth: -10, originalHeight: 6 }),
    ),
  ],
  ['plist format 1', 'cocos', 'plist', 0, plist(plainPlistFrame, heroPlistFrame(), 1)],
  [
    'plist format 2 with a rounded offset',
    'cocos',
    'plist',
    90,
    plist(plainPlistFrame, heroPlistFrame({ offset: '{-1,-1}', rotated: true, sourceColorRect: '{{1,3},{5,2}}' }), 2),
  ],
  [
    "Zwoptex's plist, with a size for a colour rectangle",
    'cocos',
    'plist',
    0,
    plist(plainPlistFrame, heroPlistFrame({ sourceColorRect: '{10, 6}' }), 2),
  ],
  [
    'plist format 3 with a swapped textureRect',
    'cocos',
    'plist',
    90,
    plist(
      members({ spriteOffset: '{0,0}', spriteSize: '{4,3}', spriteSourceSize: '{4,3}', textureRect: '{{1,1},{4,3}}' }),
      members({
        spriteColorRect: '{{0,0},{5,2}}',
        spriteOffset: '{-1.5,-1}',
        spriteSize: '{5,2}',
        spriteSourceSize: '{10,6}',
        textureRect: '{{10,2},{2,5}}',
        textureRotated: true,
      }),
      3,
    ),
  ],
  [
    'AndEngine XML',
    'andengine',
    'xml',
    90,
    `<texture version="1" file="sheet.png" type="bitmap" width="32" height="16" pixelformat="RGBA_8888">
<textureregion id="0" src="plain" x="1" y="1" width="4" height="3" rotated="false" trimmed="false" srcx="0" srcy="0" srcwidth="4" srcheight="3"/>
<textureregion id="1" src="герой" x="10" y="2" width="5" height="2" rotated="true" trimmed="true" srcx="1" srcy="3" srcwidth="10" srcheight="6"/>
</texture>`,
  ],
  [
    'a Godot 4 scene',
    'godot',
    'tscn',
    0,
    godot(
      'gd_scene',
      '"1_a"',
      (id) => `"Atlas_${id}"`,
      `[sub_resource type="GDScript" id="code"]\nscript/source = "extends Node\n[sub_resource \\"x\\"]\n"\n
[sub_resource type="SpriteFrames" id="frames"]
animations = [{\n"frames": [{\n"duration": 1.0,\n"texture": SubResource("Atlas_1")\n}, {\n"duration": 2.0,\n"texture": SubResource("Atlas_2")\n}],
"loop": false,\n"name": &"go",\n"speed": 20.0\n}]\n
; a comment
[node name="Hero" type="AnimatedSprite2D" groups=["heroes"]]\nsizes = Array[int]([1, 2])\nmetadata/_edit = NodePath("../a:b")\n`,
    ),
  ],
  [
    'a Godot 3 resource',
    'godot',
    'tres',
    0,
    godot(
      'gd_resource type="SpriteFrames"',
      '1',
      (id) => id,
      '[resource]\nanimations = [ {\n"frames": [ SubResource( 1 ), SubResource( 2 ) ],\n"loop": true,\n"name": "go",\n"speed": 5.0\n} ]\n',
    ),
  ],
];

export const fixtures = rows.map(([title, format, extension, rotation, text]): Fixture => ({
  title,
  format,
  file: `sheet.${extension}`,
  rotation,
  text,
}));

export const fixture = (title: string) => fixtures.find((each) => each.title === title) as Fixture;

export const cTable = `#include "game.h"
#define TILE 4
struct AtlasTable { int x, y, width, height; };
/* x, y, width, height */
static const struct AtlasTable table[] = {
  // plain
  { 1, 1, TILE, 3 },
  // { 9, 9, 9, 9 },
  { 0x0A, 1 + 1, 5u, 2 }, /* герой */
};
void load(void) { loadTexture("sheet.png"); }
`;
