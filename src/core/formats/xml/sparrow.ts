import { regionsOn, storedRect, trimOf, type Atlas, type Region } from '../../atlas/model';
import type { Point } from '../../geometry';
import type { Draft, RegionFields } from '../draft';
import type { Format, SourceFile, Target } from '../format';
import { listed, referenceTo } from '../names';
import type { Value } from '../value';
import { attributes, XML_DECLARATION, xmlSafeName } from './text';

function readSubTexture(element: Value): RegionFields {
  const optional = (key: string): number | undefined => element.get(key)?.number();
  const [x, y, across, down] = element.numbersAt('x', 'y', 'width', 'height');
  const rotated = element.get('rotated')?.flag();
  const [width, height] = rotated ? [down, across] : [across, down];
  const [frameWidth, frameHeight] = [optional('frameWidth'), optional('frameHeight')];
  // Starling applies an offset only together with a frame size.
  const trim =
    frameWidth && frameHeight
      ? {
          left: -(optional('frameX') ?? 0),
          top: -(optional('frameY') ?? 0),
          sourceWidth: frameWidth,
          sourceHeight: frameHeight,
        }
      : undefined;
  const [pivotX, pivotY] = [optional('pivotX'), optional('pivotY')];
  const pivot =
    (pivotX ?? pivotY) === undefined
      ? undefined
      : {
          x: (pivotX ?? 0) / (trim?.sourceWidth ?? (width || 1)),
          y: (pivotY ?? 0) / (trim?.sourceHeight ?? (height || 1)),
        };
  return { name: element.need('name').text(), x, y, width, height, rotation: rotated ? 90 : 0, trim, pivot };
}

/** Flash and Animate give a pivot only to the first frame of a symbol, and Starling lends it to the rest. */
function sharePivots(regions: Region[]): void {
  const pivots = new Map<string, Point>();
  for (const region of regions) {
    const { sourceWidth, sourceHeight } = trimOf(region);
    const symbol = region.name.replace(/\d{4}$/, '');
    const shared = pivots.get(symbol);
    if (region.pivot) pivots.set(symbol, { x: region.pivot.x * sourceWidth, y: region.pivot.y * sourceHeight });
    else if (shared) region.pivot = { x: shared.x / (sourceWidth || 1), y: shared.y / (sourceHeight || 1) };
  }
}

function read({ path, text, xml }: SourceFile, draft: Draft): void {
  const root = (xml as Value).need('TextureAtlas');
  if (root.get('sprite')) root.fail("is TexturePacker's generic XML, not Sparrow's: it has no SubTexture");
  draft.pages.push({ namedIn: path, image: root.get('imagePath')?.text() });
  draft.scale = root.get('scale')?.number();
  for (const element of root.all('SubTexture')) draft.addRegion(element, readSubTexture(element));
  if (text.includes('Created with Adobe')) sharePivots(draft.regions);
}

function subTexture(region: Region): string {
  const { name, trim, pivot, rotation } = region;
  const { sourceWidth, sourceHeight } = trimOf(region);
  const values = {
    name,
    ...storedRect(region),
    ...(trim && { frameX: -trim.left, frameY: -trim.top, frameWidth: sourceWidth, frameHeight: sourceHeight }),
    ...(pivot && { pivotX: pivot.x * sourceWidth, pivotY: pivot.y * sourceHeight }),
    rotated: rotation === 90 || undefined,
  };
  return `  <SubTexture ${attributes(values)}/>\n`;
}

function write(atlas: Atlas, target: Target, page: number): string {
  const namesOf = (has: (region: Region) => unknown): string[] => atlas.regions.filter(has).map(({ name }) => name);
  const [trimmed, rotated] = [namesOf(({ trim }) => trim), namesOf(({ rotation }) => rotation)];
  if (trimmed.length > 0)
    target.notice(`Phaser 3.90 misreads trimmed frames in XML (${listed(trimmed)}); Starling does not`);
  if (rotated.length > 0) target.notice(`Phaser cannot draw rotated frames (${listed(rotated)}); Starling can`);
  const root = attributes({ imagePath: referenceTo(atlas.pages[page].image, target.path), scale: atlas.scale });
  return `${XML_DECLARATION}\n<TextureAtlas ${root}>\n${regionsOn(atlas, page).map(subTexture).join('')}</TextureAtlas>\n`;
}

export const sparrow: Format = {
  label: 'Sparrow XML',
  extension: '.xml',
  turn: 90,
  trims: true,
  pages: 'single',
  holds: ['pivots', 'scale'],
  safeName: xmlSafeName,
  reader: { recognises: ({ xml }) => xml?.get('TextureAtlas') !== undefined, read },
  write,
};
