import { FolderOpen } from 'lucide-react';
import { basename } from 'pathe';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import type { Atlas } from '../../../core/atlas/model';
import type { Input } from '../../../core/project/shader-schema';
import { fallbacks, stocks } from '../../../core/shadertoy/stock-table';
import type { PassInfo, SamplerInfo } from '../../../gl/api';
import { workspaceFiles } from '../../state/workspace-files';
import { Checkbox, IconButton, Select } from '../../ui/controls';
import { Field, Section } from '../../ui/layout';
import { useOpenAtlases } from '../atlas-selection';
import { chooseFile } from './files';
import type { Inspected } from './inspected';

interface SamplerProps {
  sampler: SamplerInfo;
  /** What the project says; the sampler's own input has the dialect's defaults filled in. */
  stored?: Input;
  buffers: string[];
  near: string;
  set(input: Input): void;
}

const SOURCES = [
  { value: 'scene', title: 'The scene' },
  { value: 'image', title: 'An image…' },
  { value: 'region', title: 'An atlas region…' },
  { value: 'keyboard', title: 'The keyboard' },
  { value: 'stock', title: 'A stand-in texture' },
  { value: 'none', title: 'Nothing' },
];
const FILTERS = [
  { value: 'nearest', title: 'Nearest' },
  { value: 'linear', title: 'Linear' },
  { value: 'mipmap', title: 'Mipmap' },
] as const;
const WRAPS = [
  { value: 'clamp', title: 'Clamp' },
  { value: 'repeat', title: 'Repeat' },
  { value: 'mirror', title: 'Mirror' },
] as const;
const BUFFER = 'buffer:';

async function readAtlas(path: string): Promise<Atlas> {
  const { loadAtlas } = await import('../../../core/formats/load');
  return useOpenAtlases.getState().atlases.get(path) ?? (await loadAtlas(path, workspaceFiles)).atlas;
}

function chooseSource(source: string, { sampler, near, set }: SamplerProps): void {
  const bindAtlas = async (atlas: string): Promise<void> =>
    set({ kind: 'region', atlas, region: (await readAtlas(atlas)).regions[0]?.name ?? '' });
  if (source === 'image')
    chooseFile(`Choose an image for ${sampler.name}`, 'image', near, (image) => set({ kind: 'image', image }));
  else if (source === 'region') chooseFile(`Choose an atlas for ${sampler.name}`, 'data', near, bindAtlas);
  else if (source === 'stock') set({ kind: 'stock', stock: fallbacks[sampler.shape], shape: sampler.shape });
  else if (source === 'scene' || source === 'keyboard' || source === 'none') set({ kind: source });
  else set({ kind: 'buffer', buffer: source.slice(BUFFER.length) });
}

function RegionChooser({
  label,
  input,
  set,
}: {
  label: string;
  input: Extract<Input, { kind: 'region' }>;
  set(input: Input): void;
}): ReactNode {
  const open = useOpenAtlases(({ atlases }) => atlases.get(input.atlas));
  const [read, setRead] = useState<Atlas>();
  // The engine reports an atlas that cannot be read.
  useEffect(() => void readAtlas(input.atlas).then(setRead, () => setRead(undefined)), [input.atlas]);
  const names = new Set([...((open ?? read)?.regions.map(({ name }) => name) ?? []), input.region]);
  return (
    <Select label={label} value={input.region} options={[...names]} onChange={(region) => set({ ...input, region })} />
  );
}

function SourceDetail({ input, ...props }: SamplerProps & { input: Input }): ReactNode {
  const { name } = props.sampler;
  const change = (
    <IconButton
      icon={FolderOpen}
      label={`Choose another file for ${name}`}
      onClick={() => chooseSource(input.kind, props)}
    />
  );
  if (input.kind === 'image')
    return (
      <>
        <span className="clip grow" title={input.image}>
          {basename(input.image)}
        </span>
        {change}
      </>
    );
  if (input.kind === 'region')
    return (
      <>
        <RegionChooser label={`${name} region`} input={input} set={props.set} />
        {change}
      </>
    );
  if (input.kind !== 'stock') return null;
  const choose = (stock: string): void =>
    props.set({ ...input, stock, shape: stocks.get(stock)?.shape ?? input.shape });
  return (
    <Select
      label={`${name} stand-in`}
      value={input.stock}
      options={[...new Set([...stocks.keys(), input.stock])]}
      onChange={choose}
    />
  );
}

function SamplerRow(props: SamplerProps): ReactNode {
  const { sampler, stored, buffers, set } = props;
  const { name, size } = sampler;
  const { filter, wrap, flip, premultiply, ...source } = sampler.input;
  const input: Input = stored ?? source;
  const sources = SOURCES.toSpliced(1, 0, ...buffers.map((buffer) => ({ value: BUFFER + buffer, title: buffer })));
  return (
    <Field label={name} hint={size ? `${name}: ${size.width} × ${size.height}` : name}>
      <div className="stack grow" role="group" aria-label={`${name} input`}>
        <div className="row even">
          <Select
            label={`${name} source`}
            value={input.kind === 'buffer' ? BUFFER + input.buffer : input.kind}
            options={sources}
            onChange={(chosen) => chooseSource(chosen, props)}
          />
          <SourceDetail {...props} input={input} />
        </div>
        {input.kind !== 'none' && (
          <>
            <div className="row even">
              <Select
                label={`${name} filter`}
                value={input.filter ?? filter}
                options={FILTERS}
                onChange={(chosen) => set({ ...input, filter: chosen })}
              />
              <Select
                label={`${name} wrap`}
                value={input.wrap ?? wrap}
                options={WRAPS}
                onChange={(chosen) => set({ ...input, wrap: chosen })}
              />
            </div>
            <div className="row spaced">
              <Checkbox label="Flip" value={input.flip ?? flip} onChange={(on) => set({ ...input, flip: on })} />
              <Checkbox
                label="Premultiply"
                value={input.premultiply ?? premultiply}
                onChange={(on) => set({ ...input, premultiply: on })}
              />
            </div>
          </>
        )}
      </div>
    </Field>
  );
}

/** Passes that the dialect implies have no entry of their own, and share the picture's inputs. */
function ownerOf(use: Inspected['use'], buffer: PassInfo['buffer']): Pick<Inspected['use'], 'inputs'> {
  return ('buffers' in use && use.buffers.find(({ name }) => name === buffer)) || use;
}

export function InputsSection({ use, info, edit }: Inspected): ReactNode {
  const passes = info?.passes ?? [];
  const buffers = passes.flatMap(({ buffer }) => buffer ?? []);
  const groups = new Map<string | undefined, Map<string, SamplerInfo>>();
  for (const { buffer, samplers } of passes.filter((pass) => pass.samplers.length > 0)) {
    const owner = ownerOf(use, buffer) === use ? undefined : buffer;
    groups.set(
      owner,
      new Map([...(groups.get(owner) ?? []), ...samplers.map((sampler) => [sampler.name, sampler] as const)]),
    );
  }
  return (
    <Section title="Inputs">
      {groups.size === 0 && <p className="faint">Read a sampler in the shader, then choose here what it holds.</p>}
      {[...groups].map(([buffer, samplers]) => (
        <Fragment key={buffer ?? ''}>
          {'buffers' in use && use.buffers.length > 0 && <strong className="faint">{buffer ?? 'Image'}</strong>}
          {[...samplers.values()].map((sampler) => (
            <SamplerRow
              key={sampler.name}
              sampler={sampler}
              stored={ownerOf(use, buffer).inputs[sampler.name]}
              buffers={buffers}
              near={use.shader}
              set={(input) => edit((draft) => void (ownerOf(draft, buffer).inputs[sampler.name] = input))}
            />
          ))}
        </Fragment>
      ))}
    </Section>
  );
}
