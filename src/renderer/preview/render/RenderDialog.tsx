import { basename, extname } from 'pathe';
import { useState, type ReactNode } from 'react';
import { InputError } from '../../../core/errors';
import { withoutExtension } from '../../../core/file-kinds';
import type { RenderJob } from '../../../core/project/show';
import { useCurrent } from '../../project/current';
import { workingFolder } from '../../state/new-files';
import { notify } from '../../state/notices';
import { shortPath } from '../../state/workspace';
import { exportFiles, unusedPath } from '../../state/workspace-files';
import { Button, Checkbox, Segmented } from '../../ui/controls';
import { Dialog, showDialog } from '../../ui/dialogs';
import { Field } from '../../ui/layout';
import { pickPath } from '../../ui/pick-path';
import { useShow, useSubject } from '../show';
import { useBuild, useFrame, useViewOptions } from '../state';
import { ClipFields, type Clip } from './ClipFields';
import { renderOffline } from './offline';

type Settings = Clip & Pick<RenderJob, 'format' | 'phone'>;

const FORMATS = [
  { value: 'png', title: 'PNG' },
  { value: 'gif', title: 'GIF' },
  { value: 'webm', title: 'WebM' },
  { value: 'mp4', title: 'MP4' },
] as const;

const CLIP_SECONDS = 4;

/** A GIF counts its delays in hundredths of a second, which 25 frames a second fit exactly. */
function timingFor(format: Settings['format']): Pick<Settings, 'format' | 'time' | 'frames' | 'fps'> {
  if (format === 'png') return { format, time: Number(useFrame.getState().time.toFixed(3)), frames: 1, fps: 60 };
  const fps = format === 'gif' ? 25 : 60;
  return { format, time: 0, frames: CLIP_SECONDS * fps, fps };
}

function RenderDialog({ close }: { close(settings?: Settings): void }): ReactNode {
  const [settings, setSettings] = useState<Settings>(() => {
    const { width, height } = useBuild.getState()?.size ?? useShow.getState().project.stage;
    return { ...timingFor('png'), width, height, phone: useViewOptions.getState().phone === 'on' };
  });
  const set = (change: Partial<Settings>): void => setSettings((before) => ({ ...before, ...change }));
  const { format, frames, fps, phone } = settings;
  const buttons = (
    <>
      <Button type="submit" look="primary">
        Render…
      </Button>
      <Button onClick={() => close()}>Cancel</Button>
    </>
  );
  return (
    <Dialog title="Render to a file" buttons={buttons} onCancel={() => close()} onSubmit={() => close(settings)}>
      <Field label="Format">
        <Segmented label="Format" value={format} options={FORMATS} onChange={(chosen) => set(timingFor(chosen))} />
      </Field>
      <ClipFields clip={settings} set={set} />
      <Field label="Precision">
        <Checkbox label="As a phone computes it" value={phone} onChange={(on) => set({ phone: on })} />
      </Field>
      <p className="faint">
        {format === 'png'
          ? 'A PNG holds the last frame. Draw several to let feedback build up.'
          : `It plays for ${Number((frames / fps).toFixed(2))} s.`}
      </p>
    </Dialog>
  );
}

/** Asks how and where, then renders what the preview shows. */
export async function renderToFile(): Promise<void> {
  const settings = await showDialog<Settings>((close) => <RenderDialog close={close} />);
  if (!settings) return;
  const extension = `.${settings.format}`;
  const { document } = useSubject.getState();
  const stem =
    document === useCurrent.getState().project ? withoutExtension(document.path) : `${await workingFolder()}/render`;
  const picked = await pickPath({
    mode: 'save',
    title: 'Render to',
    start: await unusedPath(stem, extension),
    extensions: [extension],
  });
  if (!picked) return;
  const path = extname(picked).toLowerCase() === extension ? picked : picked + extension;
  if (useBuild.getState()?.files.includes(path))
    throw new InputError(path, 'is an input of this picture; choose another name');
  const { width, height, ...timing } = settings;
  const job = { ...useShow.getState(), ...timing, size: { width, height } };
  const [content] = (await renderOffline(`Rendering ${basename(path)}`, job)) ?? [];
  if (content && (await exportFiles([{ path, content }], [picked]))) notify(`Rendered ${shortPath(path)}.`);
}
