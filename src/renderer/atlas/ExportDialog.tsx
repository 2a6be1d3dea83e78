import { basename, dirname, resolve } from 'pathe';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../core/errors';
import type { Exported } from '../../core/formats/export';
import { formatNames, formats } from '../../core/formats/formats';
import { attempt } from '../state/notices';
import { Button, Select } from '../ui/controls';
import { Dialog, showDialog } from '../ui/dialogs';
import { TextField } from '../ui/fields';
import { Field } from '../ui/layout';
import { pickPath } from '../ui/pick-path';
import type { AtlasDocument } from './document';
import { lastTarget, planExport, runExport, targetFor, type ExportTarget } from './exporting';

const FORMAT_OPTIONS = formatNames.map((value) => ({ value, title: formats[value].label }));

/** Undefined while it is being worked out; a string if it cannot be done. */
function usePlan(document: AtlasDocument, target: ExportTarget): Exported | string | undefined {
  const [planned, setPlanned] = useState<{ target: ExportTarget; plan: Exported | string }>();
  useEffect(() => {
    let isCurrent = true;
    void planExport(document, target)
      .catch(messageOf)
      .then((plan) => isCurrent && setPlanned({ target, plan }));
    return () => void (isCurrent = false);
  }, [document, target]);
  return planned?.target === target ? planned.plan : undefined;
}

function Outcome({ plan }: { plan: ReturnType<typeof usePlan> }): ReactNode {
  if (plan === undefined) return <p className="faint">Working it out…</p>;
  if (typeof plan === 'string') return <p className="tone-error">{plan}</p>;
  return (
    <>
      <p>Writes {plan.files.map(({ path }) => basename(path)).join(', ')}.</p>
      {plan.notices.map((notice) => (
        <p key={notice} className="tone-warning">
          {notice}.
        </p>
      ))}
      {plan.notices.length === 0 && <p className="faint">Nothing is lost in this format.</p>}
    </>
  );
}

function ExportDialog({ document, close }: { document: AtlasDocument; close(target?: ExportTarget): void }): ReactNode {
  const [target, setTarget] = useState(() => lastTarget(document) ?? targetFor(document, 'json', document.path));
  const plan = usePlan(document, target);
  const folder = dirname(document.path);
  const browse = async (): Promise<void> => {
    const path = await pickPath({ mode: 'save', title: 'Export to', start: target.path });
    if (path) setTarget({ ...target, path });
  };
  const buttons = (
    <>
      <Button look="primary" type="submit" disabled={typeof plan === 'string'}>
        Export
      </Button>
      <Button onClick={() => close()}>Cancel</Button>
    </>
  );
  return (
    <Dialog title="Export atlas" buttons={buttons} onCancel={() => close()} onSubmit={() => close(target)}>
      <Field label="Format">
        <Select
          label="Format"
          value={target.format}
          options={FORMAT_OPTIONS}
          onChange={(format) => setTarget(targetFor(document, format, target.path))}
        />
      </Field>
      <Field label="File">
        <TextField
          label="File"
          value={target.path.replace(`${folder}/`, '')}
          onChange={(path) => path.trim() && setTarget({ ...target, path: resolve(folder, path.trim()) })}
        />
        <Button onClick={() => attempt(browse)}>Browse…</Button>
      </Field>
      <div className="atlas-note" role="status">
        <Outcome plan={plan} />
      </div>
      <p className="faint">Afterwards, E exports to the same place again.</p>
    </Dialog>
  );
}

async function exportTo(document: AtlasDocument, target: ExportTarget | undefined): Promise<void> {
  if (target) await runExport(document, target, await planExport(document, target));
}

export async function exportAs(document: AtlasDocument): Promise<void> {
  await exportTo(document, await showDialog((close) => <ExportDialog document={document} close={close} />));
}

export function exportAgain(document: AtlasDocument): Promise<void> {
  return lastTarget(document) ? exportTo(document, lastTarget(document)) : exportAs(document);
}
