import type { Atlas } from '../../atlas/model';
import { pixelToUv } from '../../coordinates';
import { InputError } from '../../errors';
import type { Format, Target } from '../format';
import { referenceTo, stemOf, uniqueNames, withoutImageExtension } from '../names';
import { holdsTable, readTable } from './read';

/** `?` is escaped against trigraphs. */
function cString(text: string): string {
  const octal = (mark: string): string => `\\${mark.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${text.replace(/["\\?]/g, '\\$&').replace(/[\0-\x1f\x7f]/g, octal)}"`;
}

function identifier(text: string): string {
  return withoutImageExtension(text)
    .replace(/[^a-z\d]+/gi, '_')
    .replace(/^_|_$/g, '');
}

function float(number: number): string {
  const text = String(Number(number.toPrecision(9)));
  return `${/[.e]/.test(text) ? text : `${text}.0`}f`;
}

const TYPES = `#ifndef ATLAS_TABLE_TYPES
#define ATLAS_TABLE_TYPES
struct AtlasTable { int x, y, width, height; };
struct AtlasUv { float left, top, right, bottom; };
#ifdef __GNUC__
#define ATLAS_DATA static const __attribute__((unused))
#else
#define ATLAS_DATA static const
#endif
#endif
`;

function write({ pages, regions }: Atlas, target: Target): string {
  if (regions.length === 0) throw new InputError(target.path, 'a C table needs at least one frame');
  // The suffix keeps constants clear of the system's: "int" and "max" would give INT_MAX.
  const prefix = `${identifier(stemOf(target.path)).replace(/^(?=\d)|^$/, 'sheet')}_atlas`.toLowerCase();
  const upper = prefix.toUpperCase();
  const wanted = regions.map(({ name }, index) => `${upper}_${identifier(name).toUpperCase() || index}`);
  const [guard, count, pageCount, ...constants] = uniqueNames([
    `${upper}_H`,
    `${upper}_COUNT`,
    `${upper}_PAGE_COUNT`,
    ...wanted,
  ]);
  const array = (declaration: string, length: string, rows: string[]): string =>
    `ATLAS_DATA ${declaration}[${length}] = {\n${rows.map((row) => `  ${row},\n`).join('')}};\n`;
  const uvs = regions.map(({ page, x, y, width, height }) => {
    const corners = [
      { x, y },
      { x: x + width, y: y + height },
    ].map((corner) => pixelToUv(corner, pages[page]));
    return `{${corners.flatMap((uv) => [float(uv.x), float(uv.y)]).join(', ')}}`;
  });
  return [
    `/* Pixels and UVs count from the top left of a page. */\n#ifndef ${guard}\n#define ${guard}\n`,
    TYPES,
    `enum {\n${constants.map((constant) => `  ${constant},\n`).join('')}  ${count}\n};\nenum { ${pageCount} = ${pages.length} };\n`,
    array(
      `struct AtlasTable ${prefix}`,
      count,
      regions.map(({ x, y, width, height }) => `{${x}, ${y}, ${width}, ${height}}`),
    ),
    array(`struct AtlasUv ${prefix}_uvs`, count, uvs),
    array(
      `char *const ${prefix}_names`,
      count,
      regions.map(({ name }) => cString(name)),
    ),
    array(
      `int ${prefix}_pages`,
      count,
      regions.map(({ page }) => String(page)),
    ),
    array(
      `char *const ${prefix}_images`,
      pageCount,
      pages.map(({ image }) => cString(referenceTo(image, target.path))),
    ),
    '#endif\n',
  ].join('\n');
}

export const cTable: Format = {
  label: 'C table',
  extension: '.h',
  turn: 0,
  trims: false,
  pages: 'together',
  holds: [],
  // A string ends at its first zero, and gcc warns of the marks that change the direction of text.
  safeName: (name) => name.replace(/[\0\u202a-\u202e\u2066-\u2069\p{Surrogate}]/gu, '_'),
  reader: { recognises: holdsTable, read: readTable },
  write,
};
