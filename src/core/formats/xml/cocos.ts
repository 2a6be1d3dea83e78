import { dirname, resolve } from 'pathe';
import { regionsOn, trimOf, type Atlas, type Region, type Trim } from '../../atlas/model';
import type { Size } from '../../geometry';
import type { Draft, RegionFields } from '../draft';
import type { Format, SourceFile, Target } from '../format';
import { meshFrom } from '../mesh';
import { referenceTo } from '../names';
import type { Value } from '../value';
import { plistText, plistValue, type PlistMember } from './plist';
import { XML_DECLARATION, xmlSafeName } from './text';

const DOCTYPE =
  '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">';

interface Geometry {
  rect: number[];
  /** From the centre of the untrimmed sprite to the centre of its content, y up. */
  offset: number[];
  source: number[];
}

/** The keys tell formats 0 to 3 apart more reliably than `metadata` does. */
function readGeometry(frame: Value): Geometry {
  const pair = (key: string): number[] => frame.get(key)?.numbers(2) ?? [0, 0];
  if (frame.get('textureRect')) {
    const [x, y, ...size] = frame.need('textureRect').numbers(4);
    const rect = [x, y, ...(frame.get('spriteSize')?.numbers(2) ?? size)];
    return { rect, offset: pair('spriteOffset'), source: pair('spriteSourceSize') };
  }
  if (frame.get('frame') || !frame.get('x'))
    return { rect: frame.need('frame').numbers(4), offset: pair('offset'), source: pair('sourceSize') };
  const numbers = (...keys: string[]): number[] => keys.map((key) => frame.get(key)?.number() ?? 0);
  return {
    rect: frame.numbersAt('x', 'y', 'width', 'height'),
    offset: numbers('offsetX', 'offsetY'),
    source: numbers('originalWidth', 'originalHeight').map(Math.abs),
  };
}

function readTrim(frame: Value, { offset, source }: Geometry, { width, height }: Size): Trim {
  const [sourceWidth, sourceHeight] = [source[0] || width, source[1] || height];
  const fromOffset = [(sourceWidth - width) / 2 + offset[0], (sourceHeight - height) / 2 - offset[1]];
  // Some writers round the offset. The colour rectangle is exact, but others put a mere size or a placeholder there.
  const exact = (frame.get('sourceColorRect') ?? frame.get('spriteColorRect'))?.numbers() ?? [];
  const isPlaceholder = exact[0] === 0 && exact[1] === 0 && fromOffset.some((at) => at > 1);
  const [left, top] = exact.length === 4 && !isPlaceholder ? exact : fromOffset;
  return { left, top, sourceWidth, sourceHeight };
}

function readFrame(name: string, frame: Value): RegionFields {
  const geometry = readGeometry(frame);
  const [x, y, width, height] = geometry.rect;
  const anchorValue = frame.get('anchor');
  const anchor = anchorValue?.text() ? anchorValue.numbers(2) : undefined;
  const triangles = frame.get('triangles')?.numbers() ?? [];
  return {
    name,
    x,
    y,
    width,
    height,
    rotation: (frame.get('textureRotated') ?? frame.get('rotated'))?.flag() ? 90 : 0,
    trim: readTrim(frame, geometry, { width, height }),
    pivot: anchor && { x: anchor[0], y: flipped(anchor[1]) },
    mesh: triangles.length > 0 ? meshFrom(frame, frame.need('vertices').numbers(), triangles) : undefined,
  };
}

/** Between y down and y up, without the noise that 1 - 0.9 has. */
function flipped(y: number): number {
  return Number((1 - y).toFixed(12));
}

/** `textureFileName` may have lost its `-hd`, and `realTextureFileName` may be from before a renaming. */
async function imageName(metadata: Value | undefined, draft: Draft): Promise<string | undefined> {
  const [real, usual] = ['realTextureFileName', 'textureFileName'].map((key) => metadata?.get(key)?.text());
  if (metadata && real && (await draft.files.exists(resolve(dirname(metadata.file), real)))) return real;
  return usual ?? real ?? metadata?.get('target')?.get('textureFileName')?.text();
}

async function read({ path, xml }: SourceFile, draft: Draft): Promise<void> {
  const root = plistValue((xml as Value).need('plist'), 'plist');
  const metadata = root.get('metadata');
  const [width, height] = metadata?.get('size')?.numbers() ?? [];
  draft.pages.push({
    namedIn: path,
    image: await imageName(metadata, draft),
    size: height ? { width, height } : undefined,
    ...(metadata?.get('premultiplyAlpha')?.flag() && { premultiplied: true }),
  });
  const frames = root.need('frames').entries();
  const names = new Set(frames.map(([name]) => name));
  for (const [name, frame] of frames) {
    const fields = readFrame(name, frame);
    draft.addRegion(frame, fields);
    for (const alias of frame.get('aliases')?.items() ?? [])
      if (!names.has(alias.text())) draft.addRegion(alias, { ...fields, name: alias.text() });
  }
}

function frameMember(region: Region): PlistMember {
  const { name, x, y, width, height, rotation, pivot } = region;
  const { left, top, sourceWidth, sourceHeight } = trimOf(region);
  const members: PlistMember[] = [
    ['aliases', null],
    ['anchor', pivot && `{${pivot.x},${flipped(pivot.y)}}`],
    ['spriteOffset', `{${left + (width - sourceWidth) / 2},${(sourceHeight - height) / 2 - top}}`],
    ['spriteSize', `{${width},${height}}`],
    ['spriteSourceSize', `{${sourceWidth},${sourceHeight}}`],
    ['textureRect', `{{${x},${y}},{${width},${height}}}`],
    ['textureRotated', rotation === 90],
  ];
  return [name, members];
}

function write(atlas: Atlas, target: Target, index: number): string {
  const page = atlas.pages[index];
  const image = referenceTo(page.image, target.path);
  const metadata: PlistMember[] = [
    ['format', 3],
    ['pixelFormat', 'RGBA8888'],
    ['premultiplyAlpha', page.premultiplied ?? false],
    ['realTextureFileName', image],
    ['size', `{${page.width},${page.height}}`],
    ['textureFileName', image],
  ];
  const root: PlistMember[] = [
    ['frames', regionsOn(atlas, index).map(frameMember)],
    ['metadata', metadata],
  ];
  return `${XML_DECLARATION}\n${DOCTYPE}\n<plist version="1.0">\n${plistText(root, '  ')}</plist>\n`;
}

export const cocos: Format = {
  label: 'cocos plist',
  extension: '.plist',
  turn: 90,
  trims: true,
  pages: 'single',
  holds: ['pivots', 'premultiplied'],
  safeName: xmlSafeName,
  reader: { recognises: ({ xml, text }) => xml?.get('plist') !== undefined && text.includes('>frames<'), read },
  write,
};
