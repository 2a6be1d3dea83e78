import { dirname, resolve } from 'pathe';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../core/errors';
import { targetList, targetNames, type TargetName } from '../../core/export/target-list';
import { hostFiles } from '../host/files';
import { attempt } from '../state/notices';
import { shortPath, useWorkspace } from '../state/workspace';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialogs';
import { TextField } from '../ui/fields';
import { Field } from '../ui/layout';
import { pickPath } from '../ui/pick-path';
import './export.css';

export interface Destination {
  target: TargetName;
  folder: string;
}

interface ExportDialogProps {
  title: string;
  start: Destination;
  /** False if the user backed out. A refusal is shown here, so that another target is one click away. */
  write(destination: Destination): Promise<boolean>;
  close(): void;
}

export function ExportDialog({ title, start, write, close }: ExportDialogProps): ReactNode {
  const [target, setTarget] = useState(start.target);
  const [typed, setTyped] = useState(shortPath(start.folder));
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const root = useWorkspace((workspace) => workspace.root) ?? dirname(start.folder);
  const folder = resolve(root, typed.trim());

  const browse = async (): Promise<void> => {
    const picked = await pickPath({
      mode: 'folder',
      title: 'Export into',
      start: (await hostFiles.exists(folder)) ? folder : root,
    });
    if (picked) setTyped(shortPath(picked));
  };
  const submit = (): void => {
    setBusy(true);
    write({ target, folder })
      .then((written) => written && close())
      .catch((error: unknown) => setFailure(messageOf(error).replaceAll(`${root}/`, '')))
      .finally(() => setBusy(false));
  };
  const buttons = (
    <>
      <Button type="submit" look="primary" disabled={busy}>
        {busy ? 'Exporting…' : 'Export'}
      </Button>
      <Button onClick={close}>Cancel</Button>
    </>
  );
  return (
    <Dialog title={title} className="wide" buttons={buttons} onCancel={close} onSubmit={submit}>
      <div className="export-targets" role="radiogroup" aria-label="Target">
        {targetNames.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="target"
              checked={name === target}
              data-first-focus={name === start.target || undefined}
              onChange={() => {
                setTarget(name);
                setFailure(undefined);
              }}
            />
            <span>{targetList[name].title}</span>
            <span className="muted">{targetList[name].summary}</span>
          </label>
        ))}
      </div>
      <Field label="Folder">
        <TextField label="Folder" className="grow" live value={typed} onChange={setTyped} />
        <Button onClick={() => attempt(browse)}>Browse…</Button>
      </Field>
      {failure && (
        <p className="export-failure tone-error" role="alert">
          {failure}
        </p>
      )}
    </Dialog>
  );
}
