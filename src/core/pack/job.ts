import { InputError } from '../errors';
import { fileKind, withoutExtension } from '../file-kinds';
import { formatForPath, formats, type FormatName } from '../formats/formats';
import type { PackJob } from './settings';

/** One of a job's atlases. */
export interface Variant {
  scale: number;
  output: string;
}

export function jobFormat({ format, output }: Pick<PackJob, 'format' | 'output'>): FormatName {
  return format ?? formatForPath(output);
}

/** Why the job's format cannot take its rotation, if so. */
export function rotationRefusal(job: Pick<PackJob, 'format' | 'output' | 'rotate'>): string | undefined {
  const name = jobFormat(job);
  if (!job.rotate || formats[name].turn !== 0) return undefined;
  const why = name === 'phaser-multi' ? 'Phaser draws rotated frames wrongly' : 'it cannot hold rotated frames';
  return `the ${name} format refuses rotation: ${why}`;
}

export function checkJob(job: PackJob): void {
  const kind = fileKind(job.output);
  if (kind === 'image' || kind === 'project') {
    const example = `${withoutExtension(job.output)}${formats[jobFormat(job)].extension}`;
    throw new InputError(
      job.output,
      `the output is the atlas's data file, such as ${example}; pages are named after it`,
    );
  }
  const refusal = rotationRefusal(job);
  if (refusal) throw new InputError(job.output, refusal);
}

/** A lone scale, or scale 1, takes the output's own name; the others are `ui@0.5x.json` and so on. */
export function variantsOf({ scales, output }: Pick<PackJob, 'scales' | 'output'>): Variant[] {
  const distinct = [...new Set(scales)];
  const stem = withoutExtension(output);
  return distinct.map((scale) => ({
    scale,
    output: scale === 1 || distinct.length === 1 ? output : `${stem}@${scale}x${output.slice(stem.length)}`,
  }));
}

/** Whether a pack to `output` could have given a page this name. */
export function isNamedAfter(page: string, output: string): boolean {
  const stem = withoutExtension(output);
  return page.startsWith(stem) && /^(@[\d.]+x)?(-\d+)?\.(png|webp)$/.test(page.slice(stem.length));
}
