import { FilePlus, FolderPlus, X } from 'lucide-react';
import { basename, dirname } from 'pathe';
import type { ReactNode } from 'react';
import { extensionsByKind, fileKind } from '../../core/file-kinds';
import { formatNames, formats } from '../../core/formats/formats';
import { jobFormat } from '../../core/pack/job';
import { parseScales, SCALES_EXPECTED } from '../../core/pack/settings';
import { attempt, notify } from '../state/notices';
import { shortPath } from '../state/workspace';
import { Button, Checkbox, IconButton, Select } from '../ui/controls';
import { TextField } from '../ui/fields';
import { FileIcon } from '../ui/file-icon';
import { Field, Section } from '../ui/layout';
import { pickPath } from '../ui/pick-path';
import { withFormat } from './edit';
import { pickSpriteFolder } from './new-pack';
import type { SettingsProps } from './Settings';

const IMAGE_FORMATS = [
  { value: 'png', title: 'PNG' },
  { value: 'webp', title: 'Lossless WebP' },
] as const;

const SCALE_FILTERS = [
  { value: 'smooth', title: 'Smooth' },
  { value: 'nearest', title: 'Nearest (pixel art)' },
] as const;

export function Inputs({
  job,
  change,
  add,
}: SettingsProps & { add(finding: Promise<string | undefined>): void }): ReactNode {
  const extensions = [...extensionsByKind.image, ...extensionsByKind.data];
  const pickFile = (): Promise<string | undefined> =>
    pickPath({ mode: 'file', title: 'Choose an image or an atlas', start: dirname(job.output), extensions });
  const actions = (
    <>
      <IconButton icon={FolderPlus} label="Add a folder" onClick={() => add(pickSpriteFolder())} />
      <IconButton icon={FilePlus} label="Add an image or an atlas" onClick={() => add(pickFile())} />
    </>
  );
  return (
    <Section title="Sources" actions={actions}>
      {job.inputs.map((path) => (
        <div key={path} className="row" title={path}>
          <FileIcon path={path} isFolder={!fileKind(path)} />
          <span className="clip grow">{basename(path)}</span>
          <IconButton
            icon={X}
            label={`Remove ${basename(path)}`}
            onClick={() => change({ inputs: job.inputs.filter((other) => other !== path) })}
          />
        </div>
      ))}
    </Section>
  );
}

export function Output({ job, change }: SettingsProps): ReactNode {
  const format = jobFormat(job);
  const pickOutput = async (): Promise<void> => {
    const output = await pickPath({
      mode: 'save',
      title: 'Write the atlas to',
      start: job.output,
      extensions: [formats[format].extension],
    });
    if (output) change(withFormat({ ...job, output }, format));
  };
  const setScales = (text: string): void => {
    const scales = parseScales(text);
    if (scales) change({ scales });
    else notify(SCALES_EXPECTED, 'warning');
  };
  return (
    <Section title="Output">
      <Field label="File">
        <Button
          className="grow pack-file"
          title={shortPath(job.output)}
          aria-label={`Output file: ${basename(job.output)}`}
          onClick={() => attempt(pickOutput)}
        >
          <span className="clip">{basename(job.output)}</span>
        </Button>
      </Field>
      <Field label="Format">
        <Select
          label="Format"
          value={format}
          options={formatNames.map((value) => ({ value, title: formats[value].label }))}
          onChange={(chosen) => change(withFormat(job, chosen))}
        />
      </Field>
      <Field label="Images">
        <Select
          label="Image format"
          value={job.imageFormat}
          options={IMAGE_FORMATS}
          onChange={(imageFormat) => change({ imageFormat })}
        />
      </Field>
      {job.imageFormat === 'png' && (
        <Checkbox label="Smaller files, slower" value={job.compress} onChange={(compress) => change({ compress })} />
      )}
      <Field label="Scales" hint="One atlas for each, such as 1, 0.5">
        <TextField label="Scales" value={job.scales.join(', ')} onChange={setScales} />
      </Field>
      {job.scales.some((scale) => scale !== 1) && (
        <Field label="Filter">
          <Select
            label="Scale filter"
            value={job.scaleFilter}
            options={SCALE_FILTERS}
            onChange={(scaleFilter) => change({ scaleFilter })}
          />
        </Field>
      )}
    </Section>
  );
}
