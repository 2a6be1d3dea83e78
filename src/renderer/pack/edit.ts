import { withoutExtension } from '../../core/file-kinds';
import { formats, type FormatName } from '../../core/formats/formats';
import { jobFormat } from '../../core/pack/job';
import type { PackJob } from '../../core/pack/settings';
import { packSettingsSchema } from '../../core/pack/settings-schema';
import type { ProjectDocument } from '../documents/project-document';

/** Changes some of a project's pack settings, as one undo step. */
export type ChangeJob = (change: Partial<PackJob>) => void;

export function changeJob(document: ProjectDocument, change: Partial<PackJob>): void {
  document.edit((project) => {
    project.pack ??= packSettingsSchema.parse({ inputs: [], output: `${withoutExtension(document.path)}.json` });
    Object.assign(project.pack, change);
  });
}

export function addInputs(document: ProjectDocument, paths: readonly string[]): void {
  changeJob(document, { inputs: [...new Set([...(document.value.pack?.inputs ?? []), ...paths])] });
}

/** The output takes the format's extension, and rotation goes where the format has none. */
export function withFormat(job: PackJob, format: FormatName): Partial<PackJob> {
  const output = withoutExtension(job.output) + formats[format].extension;
  const isImplied = jobFormat({ output }) === format;
  return { format: isImplied ? undefined : format, output, rotate: job.rotate && formats[format].turn !== 0 };
}
