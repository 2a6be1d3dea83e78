import { regionsOn, type Atlas } from '../../atlas/model';
import type { Draft } from '../draft';
import type { Format, SourceFile, Target } from '../format';
import { referenceTo } from '../names';
import type { Value } from '../value';
import { attributes, XML_DECLARATION, xmlSafeName } from './text';

function read({ path, xml }: SourceFile, draft: Draft): void {
  const root = (xml as Value).need('texture');
  const [pageWidth, pageHeight] = ['width', 'height'].map((key) => root.get(key)?.number() ?? 0);
  draft.pages.push({ namedIn: path, image: root.get('file')?.text(), size: { width: pageWidth, height: pageHeight } });
  for (const element of root.all('textureregion')) {
    const [x, y, width, height] = element.numbersAt('x', 'y', 'width', 'height');
    const [left, top, sourceWidth, sourceHeight] = ['srcx', 'srcy', 'srcwidth', 'srcheight'].map(
      (key) => element.get(key)?.number() ?? 0,
    );
    const name = element.need('src').text();
    const rotation = element.get('rotated')?.flag() ? 90 : 0;
    draft.addRegion(element, { name, x, y, width, height, rotation, trim: { left, top, sourceWidth, sourceHeight } });
  }
}

function write(atlas: Atlas, target: Target, index: number): string {
  const page = atlas.pages[index];
  // AndEngine's parser throws if any of these is missing.
  const root = attributes({
    version: 1,
    file: referenceTo(page.image, target.path),
    type: 'bitmap',
    width: page.width,
    height: page.height,
    pixelformat: 'RGBA_8888',
    minfilter: 'linear',
    magfilter: 'linear',
    wraps: 'clamp',
    wrapt: 'clamp',
    premultiplyalpha: false,
  });
  const regions = regionsOn(atlas, index).map(({ name, x, y, width, height, rotation }, id) => {
    const place = { id, src: name, x, y, width, height, rotated: rotation === 90 };
    const source = { trimmed: false, srcx: 0, srcy: 0, srcwidth: width, srcheight: height };
    return `  <textureregion ${attributes({ ...place, ...source })}/>\n`;
  });
  return `${XML_DECLARATION}\n<texture ${root}>\n${regions.join('')}</texture>\n`;
}

export const andengine: Format = {
  label: 'AndEngine XML',
  extension: '.xml',
  turn: 90,
  // AndEngine parses a trim but never applies it.
  trims: false,
  pages: 'single',
  holds: [],
  safeName: xmlSafeName,
  reader: { recognises: ({ xml }) => xml?.get('texture') !== undefined, read },
  write,
};
