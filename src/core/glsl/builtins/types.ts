import type { Version } from './entry';

export type Scalar = 'float' | 'int' | 'uint' | 'bool';

/** A scalar has one row and one column, and a vector one column. Samplers and `void` have none. */
export interface BuiltinType {
  scalar?: Scalar;
  rows: number;
  columns: number;
  doc: string;
  only?: Version;
}

const SIZES = [2, 3, 4];
const PREFIXES: Record<Scalar, string> = { float: '', int: 'i', uint: 'u', bool: 'b' };

const SCALAR_DOCS: Record<Scalar, string> = {
  float: 'A number with a fraction. Write it with a point: `1.0`, not `1`.',
  int: 'A whole number. Turn it into a float with `float(n)`.',
  uint: 'A whole number that is never negative, written like `1u`.',
  bool: '`true` or `false`.',
};

const SAMPLER_DOCS = {
  sampler2D: 'A texture',
  samplerCube: 'Six textures around a point, read by direction',
  sampler3D: 'A volume texture',
  sampler2DArray: 'A stack of textures of one size',
};

export function vectorName(scalar: Scalar, rows: number): string {
  return rows === 1 ? scalar : `${PREFIXES[scalar]}vec${rows}`;
}

export function matrixName(columns: number, rows: number): string {
  return columns === rows ? `mat${rows}` : `mat${columns}x${rows}`;
}

function* listTypes(): Generator<[string, BuiltinType]> {
  const opaque = { rows: 0, columns: 0 };
  yield ['void', { ...opaque, doc: 'The result of a function that returns nothing.' }];
  for (const scalar of ['float', 'int', 'uint', 'bool'] as const) {
    for (const rows of [1, ...SIZES]) {
      const parts = `\`.${'xyzw'.slice(0, rows)}\` or \`.${'rgba'.slice(0, rows)}\``;
      const doc = rows === 1 ? SCALAR_DOCS[scalar] : `${rows} ${scalar}s. Pick and reorder them with ${parts}.`;
      yield [vectorName(scalar, rows), { scalar, rows, columns: 1, doc, only: scalar === 'uint' ? 300 : undefined }];
    }
  }
  for (const columns of SIZES) {
    for (const rows of SIZES) {
      const doc = `A matrix of ${columns} columns and ${rows} rows, filled column by column.`;
      if (columns === rows) yield [`mat${rows}`, { scalar: 'float', rows, columns, doc }];
      yield [`mat${columns}x${rows}`, { scalar: 'float', rows, columns, doc, only: 300 }];
    }
  }
  for (const [name, doc] of Object.entries(SAMPLER_DOCS)) {
    yield [name, { ...opaque, doc: `${doc}.`, only: /3D|Array/.test(name) ? 300 : undefined }];
    yield [`i${name}`, { ...opaque, doc: `${doc}, holding ints.`, only: 300 }];
    yield [`u${name}`, { ...opaque, doc: `${doc}, holding uints.`, only: 300 }];
    if (name !== 'sampler3D') yield [`${name}Shadow`, { ...opaque, doc: `${doc}, holding depths.`, only: 300 }];
  }
}

export const builtinTypes: ReadonlyMap<string, BuiltinType> = new Map(listTypes());
