import { describe, expect, test } from 'vitest';
import { loadAtlas, looksLikeAtlas } from '../../src/core/formats/load';
import { createImage } from '../../src/core/image/image';
import { Access } from '../../src/host/access';
import { diskSource } from '../../src/host/disk-source';
import { pixelAt, repository, tempFolder } from '../support/files';
import { cTable, expectedSprites, fixture, fixtures, plainPlistFrame, plist, sheet } from './fixtures';
import { fingerprints, loadSprites, memoryFiles, pattern } from './support';

const open = (text: string, name = 'sheet.txt', more = {}) =>
  loadSprites(`/a/${name}`, memoryFiles({ [`/a/${name}`]: text, '/a/sheet.png': sheet(), ...more }));

function openOnDisk(folder: string, file: string) {
  const access = new Access();
  return loadSprites(access.open(`${folder}/${file}`), diskSource(access));
}

const savedAs: Record<string, (text: string) => string | Buffer> = {
  'as it is': (text) => text,
  'with a BOM': (text) => `\uFEFF${text}`,
  'in UTF-16': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'in big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with blank lines around and spaces after': (text) => `\n\n${text.replaceAll('\n', ' \n')}\n\n`,
  'with a wrong image name': (text) => text.replaceAll('sheet.png', 'old.png'),
  'with the image in capitals': (text) => text.replaceAll('sheet.png', 'SHEET.PNG'),
  "with the author's Windows path": (text) =>
    text.replaceAll(
      /(res:\/\/)?sheet\.png/g,
      /^[{[#]/.test(text) ? String.raw`C:\\art\\out.png` : String.raw`C:\art\out.png`,
    ),
};

describe.each(Object.entries(savedAs))('saved %s', (_, save) => {
  test.each(fixtures)('$title gives the right sprites', async ({ file, text, rotation, format }) => {
    const loaded = await openOnDisk(tempFolder({ [file]: save(text), 'sheet.png': sheet(rotation) }), file);
    expect(loaded.format).toBe(format);
    expect(fingerprints(loaded.sprites)).toEqual(fingerprints(expectedSprites));
  });

  test('a C table gives its rows, named by their comments', async () => {
    const { atlas } = await openOnDisk(tempFolder({ 'sheet.c': save(cTable), 'sheet.png': sheet() }), 'sheet.c');
    expect(atlas.regions).toMatchObject([
      { name: 'plain', x: 1, y: 1, width: 4, height: 3 },
      { name: 'герой', x: 10, y: 2, width: 5, height: 2 },
    ]);
  });
});

test.each(fixtures)('$title is recognised under any name', async ({ text, format }) => {
  expect((await open(text)).format).toBe(format);
});

test('other files are not taken for atlases', () => {
  const others = [
    '{"Shader": {"renderpass": []}}',
    '<manifest/>',
    'void main() { vec4(1, 0, 0, 1); }',
    'fun draw(\n  bounds: Rect\n)',
    '',
  ];
  expect(others.filter((text) => looksLikeAtlas('/a/x.txt', text))).toEqual([]);
  expect(looksLikeAtlas('/a/x.json', '{"frames": {"a": ')).toBe(true);
});

describe('page images', () => {
  const text = fixture('Flash JSON').text;

  test('the one with the stem stands in, and a notice says so', async () => {
    const { atlas, notices } = await open(text.replace('sheet.png', 'gone.png'));
    expect(atlas.pages[0].image).toBe('/a/sheet.png');
    expect(notices).toEqual([expect.stringMatching(/"gone.png".*using sheet.png/)]);
  });

  test("another atlas's image of the same name gives way to the one that fits", async () => {
    const xml = fixture('Starling XML').text.replace('sheet.png', 'other.png');
    expect((await open(xml, 'sheet.xml', { '/a/other.png': createImage(4, 4) })).atlas.pages[0].image).toBe(
      '/a/sheet.png',
    );
    expect((await open(xml, 'sheet.xml', { '/a/other.png': sheet() })).atlas.pages[0].image).toBe('/a/other.png');
  });

  test('a GPU texture gives way to the PNG that it was made from', async () => {
    const { atlas } = await open(text.replace('sheet.png', 'sheet.pvr.ccz'), 'data.json', {
      '/a/sheet.pvr.ccz': 'CCZ!',
    });
    expect(atlas.pages[0].image).toBe('/a/sheet.png');
  });

  test('a missing one is named', async () => {
    await expect(open(text.replace('sheet.png', 'gone.png'), 'data.json')).rejects.toThrow(
      /data.json: .*"gone.png" does not exist/,
    );
  });

  test('one outside the opened folder is not read', async () => {
    const folder = tempFolder({ 'in/a.json': text.replace('sheet.png', '../sheet.png'), 'sheet.png': sheet() });
    await expect(openOnDisk(folder, 'in/a.json')).rejects.toThrow('sheet.png: lies outside the opened folder');
  });
});

describe('what else a format says', () => {
  test('libGDX: indexes make an animation, split and pad are left, right, top, bottom', async () => {
    const text =
      'sheet.png\npma:true\nrun\nindex:10\nbounds:0,0,9,9\nsplit:1,2,3,4\npad:4,3,2,1\nrun\nindex:2\nbounds:1,1,2,2\n';
    const { atlas } = await open(text);
    expect(atlas.pages[0].premultiplied).toBe(true);
    expect(atlas.regions).toMatchObject([
      {
        name: 'run_10',
        borders: { left: 1, right: 2, top: 3, bottom: 4 },
        padding: { left: 4, right: 3, top: 2, bottom: 1 },
      },
      { name: 'run_2' },
    ]);
    expect(atlas.animations).toEqual([{ name: 'run', direction: 'forward', frames: [{ region: 1 }, { region: 0 }] }]);
  });

  test('libGDX: a colon in a name does not overwrite the region before', async () => {
    const { atlas } = await open('sheet.png\nui:a\nbounds:0,0,1,1\ncustom:7\nui:b\nbounds:1,0,2,2\n');
    expect(atlas.regions.map(({ name, width }) => [name, width])).toEqual([
      ['ui:a', 1],
      ['ui:b', 2],
    ]);
  });

  test('cocos: aliases are frames, the anchor is y up, and a polygon leaves out its neighbours', async () => {
    const frame = `<key>aliases</key><array><string>twin</string></array><key>anchor</key><string>{0.25,0.1}</string>
      <key>textureRect</key><string>{{0,0},{4,4}}</string><key>spriteSourceSize</key><string>{6,6}</string>
      <key>vertices</key><string>1 1 5 1 1 5</string><key>triangles</key><string>0 1 2</string>`;
    const page = pattern(32, 16, 0);
    const { atlas, sprites } = await open(plist(plainPlistFrame, frame, 3), 'sheet.plist', { '/a/sheet.png': page });
    expect(atlas.regions[1].pivot).toEqual({ x: 0.25, y: 0.9 });
    const twin = sprites.get('twin')!;
    const rows = [0, 1, 2, 3, 4, 5].map((y) =>
      [0, 1, 2, 3, 4, 5].map((x) => (pixelAt(twin, x, y)[3] ? '#' : '.')).join(''),
    );
    expect(rows).toEqual(['......', '.####.', '.###..', '.##...', '.#....', '......']);
    expect(pixelAt(twin, 2, 1)).toEqual(pixelAt(page, 1, 0));
  });

  test("Animate: a symbol's frames share the first one's pivot", async () => {
    const frame = (name: string, more = '') => `<SubTexture name="${name}" x="0" y="0" width="8" height="4" ${more}/>`;
    const frames = frame('run0000', 'pivotX="2" pivotY="4"') + frame('run0001') + frame('A & B0000');
    const { atlas } = await open(`<TextureAtlas><!-- Created with Adobe Animate -->${frames}</TextureAtlas>`);
    expect(atlas.regions.map(({ pivot }) => pivot)).toEqual([{ x: 0.25, y: 1 }, { x: 0.25, y: 1 }, undefined]);
    expect(atlas.regions[2].name).toBe('A & B0000');
  });

  test('Aseprite: tags are inclusive, and slices give pivots and nine-slices', async () => {
    const frames = [50, 60, 70].map((duration, x) => ({ filename: `f${x}`, frame: { x, y: 0, w: 8, h: 8 }, duration }));
    const keys = [
      { frame: 1, bounds: { x: 0, y: 0, w: 8, h: 8 }, center: { x: 1, y: 2, w: 4, h: 5 }, pivot: { x: 4, y: 8 } },
    ];
    const frameTags = [{ name: 'go', from: 1, to: 2, direction: 'pingpong_reverse', repeat: '1' }];
    const { atlas } = await open(JSON.stringify({ frames, meta: { frameTags, slices: [{ name: 'box', keys }] } }));
    expect(atlas.animations).toEqual([
      {
        name: 'go',
        direction: 'pingpong',
        once: true,
        frames: [
          { region: 2, duration: 70 },
          { region: 1, duration: 60 },
        ],
      },
    ]);
    expect(atlas.regions[0].pivot).toBeUndefined();
    expect(atlas.regions[2]).toMatchObject({
      pivot: { x: 0.5, y: 1 },
      borders: { left: 1, top: 2, right: 3, bottom: 1 },
    });
  });

  test('Godot: durations are relative to the speed', async () => {
    const { atlas } = await open(fixture('a Godot 4 scene').text);
    expect(atlas.animations).toEqual([
      { name: 'go', direction: 'forward', once: true, frames: [{ region: 0, duration: 50 }, { region: 1 }] },
    ]);
  });

  test('Godot: frames may be whole images, or AtlasTextures in files of their own', async () => {
    const { atlas } = await open(
      `[gd_resource type="SpriteFrames" format=3]
[ext_resource type="Texture2D" path="res://a/sheet.png" id="1"]\n[ext_resource type="Texture2D" path="res://a/cut.tres" id="2"]
[resource]\nanimations = [{"frames": [{"duration": 1.0, "texture": ExtResource("1")}, {"duration": 1.0, "texture": ExtResource("2")}], "name": &"go"}]`,
      'go.tres',
      {
        '/project.godot': '',
        '/a/cut.tres': `[gd_resource type="AtlasTexture" format=3]\n[ext_resource type="Texture2D" path="res://a/sheet.png" id="9"]
[resource]\natlas = ExtResource("9")\nregion = Rect2(1, 1, 4, 3)`,
      },
    );
    expect(atlas.pages).toHaveLength(1);
    expect(atlas.regions).toMatchObject([
      { name: 'sheet.png', width: 32, height: 16 },
      { name: 'cut', x: 1, width: 4 },
    ]);
  });

  test("Godot: a scene with no other frames gives its sprites' grids", async () => {
    const { atlas } = await open(`[gd_scene format=3]\n[ext_resource type="Texture2D" path="res://sheet.png" id="1"]
[node name="Bat" type="Sprite2D"]\ntexture = ExtResource("1")\nhframes = 4\nvframes = 2`);
    expect(atlas.regions).toHaveLength(8);
    expect(atlas.regions[5]).toMatchObject({ name: 'Bat_5', x: 8, y: 8, width: 8, height: 8 });
  });

  test('two frames with one name are both kept, and reported', async () => {
    const { atlas, notices } = await open(fixture('Flash JSON').text.replace('герой', 'plain'));
    expect(atlas.regions.map(({ name, x }) => [name, x])).toEqual([
      ['plain', 1],
      ['plain', 10],
    ]);
    expect(notices).toEqual([expect.stringContaining('several frames are named "plain"')]);
  });
});

describe('C tables', () => {
  test.each([
    '{1,2,3,4}, {5,6,7,8},',
    '{\n  /* first! */\n  {1, 2, 3, 4},\n  {5, 6, 7, 8}\n};',
    '(1,2,3,4) (5,6,7,8)',
    'int rows[][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}};',
    'struct AtlasTable { int x, y, width, height; } rows[2] = { {.y = 2, .x = 1, .width = 3, .height = 4}, [LAST] = {5, 2 * 3, 7, 8} };',
  ])('pasted: %s', async (text) => {
    const { atlas } = await loadAtlas('/a/new.json', memoryFiles({ '/b/art.png': sheet() }), {
      text,
      image: '/b/art.png',
    });
    expect(atlas.regions.map(({ x, y, width, height }) => [x, y, width, height])).toEqual([
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ]);
  });

  test('the sample header and its JSON hold the same frames', async () => {
    const [header, json] = await Promise.all(
      ['h', 'json'].map((type) => openOnDisk(`${repository}/samples`, `reference.${type}`)),
    );
    expect(header.atlas.regions[0]).toMatchObject({ x: 513, y: 1, width: 458, height: 402 });
    expect([...fingerprints(header.sprites).values()]).toEqual([...fingerprints(json.sprites).values()]);
  });
});

describe('a broken file gets its name, the line and the cause', () => {
  const broken = (title: string, from: string, to: string) => fixture(title).text.replace(from, to);
  test.each([
    [broken('a JSON hash', '"герой":', '"герой"'), /sheet.txt:4: is not valid JSON: colon expected/],
    [broken('a JSON hash', '"x":10', '"x":"ten"'), /sheet.txt:4: "x" should be a number/],
    [broken('a JSON hash', '"frame": {"x":10', '"rect": {"x":10'), /sheet.txt:4: "герой" has no "frame"/],
    [broken('Flash JSON', '"w":5', '"w":-5'), /sheet.txt:4: frame "герой" has a negative size/],
    [broken('Flash JSON', '"sourceSize": {"w":10', '"sourceSize": {"w":99999'), /sheet.txt:4: .*over the limit/],
    [broken('Starling XML', 'x="10"', ''), /sheet.txt:4: "SubTexture" has no "x"/],
    [broken('Starling XML', '</TextureAtlas>', '</Texture>'), /sheet.txt:[45]: is not valid XML/],
    [broken('plist format 1', '{{10,2},{5,2}}', '{10,2}'), /sheet.txt:8: "frame" should hold 4 numbers/],
    [broken('Spine 4 turned by 90', '10, 2, 5, 2', '10, 2'), /sheet.txt:7: "bounds" should hold 4 numbers/],
    [broken('Spine 4 turned by 90', 'rotate: 90', 'rotate: 45'), /sheet.txt:9: "rotate" should be/],
    [
      broken('a Godot 3 resource', 'SubResource( 2 )', 'SubResource( 7 )'),
      /sheet.txt:18: .*"7", which the file does not have/,
    ],
    [cTable.replace('TILE, 3', 'WIDE, 3'), /sheet.txt:7: cannot work out "WIDE"/],
    [cTable.replace('TILE, 3', '3'), /sheet.txt:7: a row of the table should hold/],
    [`{"frames": ${'['.repeat(100_000)}`, /is nested too deeply/],
    ['bplist00', /is a binary plist/],
    [' \n', /sheet.txt: is empty/],
    ['hello', /sheet.txt: is not an atlas/],
  ])('%#', async (text, message) => {
    await expect(open(text)).rejects.toThrow(message);
  });

  test.each([
    `{"frames": [${'{"frame": {}},'.repeat(100_001)}`,
    `<TextureAtlas>${'<SubTexture />'.repeat(100_001)}`,
    `sheet.png\n${'a\nbounds:0,0,1,1\n'.repeat(100_001)}`,
    '{1,2,3,4},'.repeat(100_001),
  ])('too many regions (%#)', async (text) => {
    await expect(open(text)).rejects.toThrow('100,001 regions is over the limit of 100,000');
  });
});
