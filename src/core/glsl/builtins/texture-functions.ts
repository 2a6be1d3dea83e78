import type { Availability, FunctionEntry } from './entry';

/** A sampler type with its result, its coordinate, the coordinate that is divided through, and a step in texels. */
const SAMPLERS = [
  { sampler: 'gsampler2D', result: 'gvec4', coord: 'vec2', projected: ['vec3', 'vec4'], axes: 2 },
  { sampler: 'gsampler3D', result: 'gvec4', coord: 'vec3', projected: ['vec4'], axes: 3 },
  { sampler: 'gsamplerCube', result: 'gvec4', coord: 'vec3', projected: [], axes: 3 },
  { sampler: 'gsampler2DArray', result: 'gvec4', coord: 'vec3', projected: [], axes: 2 },
  { sampler: 'sampler2DShadow', result: 'float', coord: 'vec3', projected: ['vec4'], axes: 2 },
  { sampler: 'samplerCubeShadow', result: 'float', coord: 'vec4', projected: [], axes: 3 },
  { sampler: 'sampler2DArrayShadow', result: 'float', coord: 'vec4', projected: [], axes: 2 },
];

const SUFFIX_DOCS = {
  Proj: ' The coordinate is first divided by its last component.',
  Lod: ' `lod` picks the mipmap: 0 is the full size.',
  Grad: ' `dx` and `dy` say how fast the coordinate changes per pixel, which picks the mipmap.',
  Offset: ' `offset` is a constant shift in texels.',
};

/** The name of a lookup function spells out its parameters. */
function lookup(name: string, samplers: typeof SAMPLERS, availability: Availability): [string, FunctionEntry] {
  const overloads = samplers.flatMap(({ sampler, result, coord, projected, axes }) => {
    if (name.includes('Offset') && sampler.includes('Cube')) return [];
    const level = name.includes('Lod') ? ', float lod' : name.includes('Grad') ? `, vec${axes} dx, vec${axes} dy` : '';
    const offset = name.includes('Offset') ? `, ivec${axes} offset` : '';
    return (name.includes('Proj') ? projected : [coord]).flatMap((type) => {
      const start = `${result}(${sampler} image, ${type} coord${level}${offset}`;
      return level ? [`${start})`] : [`${start})`, `${start}, float bias)`];
    });
  });
  const details = Object.entries(SUFFIX_DOCS).map(([suffix, doc]) => (name.includes(suffix) ? doc : ''));
  const place = name.includes('Cube') ? 'in the direction `coord`' : 'at `coord`, which runs from 0 to 1 across it';
  return [name, { doc: `Reads a texture's colour ${place}.${details.join('')}`, overloads, ...availability }];
}

function es2Lookups(suffix: string, availability: Availability): [string, FunctionEntry][] {
  return ['texture2D', 'texture2DProj', 'textureCube'].map((name) => {
    const generic = SAMPLERS[name === 'textureCube' ? 2 : 0];
    const sampler = { ...generic, sampler: generic.sampler.slice(1), result: 'vec4' };
    return lookup(name + suffix, [sampler], { only: 100, ...availability });
  });
}

function texelFetch(withOffset: boolean): FunctionEntry {
  const fetchable = SAMPLERS.filter(({ sampler }) => !/Cube|Shadow/.test(sampler));
  return {
    doc: `Reads one texel by its whole-number position, with no filtering or wrapping.${withOffset ? SUFFIX_DOCS.Offset : ''}`,
    overloads: fetchable.map(({ sampler, coord, axes }) => {
      return `gvec4(${sampler} image, i${coord} texel, int lod${withOffset ? `, ivec${axes} offset` : ''})`;
    }),
    only: 300,
  };
}

const es3Names = ['texture', 'textureProj']
  .flatMap((name) => [name, `${name}Lod`, `${name}Grad`])
  .flatMap((name) => [name, `${name}Offset`]);

const LOD_EXTENSION = { stage: 'fragment', extension: 'GL_EXT_shader_texture_lod' } as const;

export const textureFunctions: Record<string, FunctionEntry> = {
  ...Object.fromEntries([
    ...es3Names.map((name) => lookup(name, SAMPLERS, { only: 300 })),
    ...es2Lookups('', {}),
    ...es2Lookups('Lod', { stage: 'vertex' }),
    ...es2Lookups('LodEXT', LOD_EXTENSION),
    ...es2Lookups('GradEXT', LOD_EXTENSION),
  ]),
  texelFetch: texelFetch(false),
  texelFetchOffset: texelFetch(true),
  textureSize: {
    doc: "A texture's size in texels. `lod` picks the mipmap: 0 is the full size.",
    overloads: SAMPLERS.map(
      ({ sampler }) => `highp ivec${/3D|Array/.test(sampler) ? 3 : 2}(${sampler} image, int lod)`,
    ),
    only: 300,
  },
};
