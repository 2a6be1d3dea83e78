import { Bug, Film, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/command';
import { Button, IconButton, Segmented, Select } from '../ui/controls';
import { fit, useCamera, viewOf, zoomTo } from './camera';
import { jumpTenMinutes, toggleNonFinite, togglePhoneView } from './playback';
import { buffersIn } from './reports';
import { useSubject } from './show';
import { useBuild, useViewOptions } from './state';
import { SubjectChooser } from './SubjectChooser';

const ZOOMS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const PHONE_VIEWS = [
  { value: 'beside', title: 'Beside' },
  { value: 'on', title: 'Phone only' },
  { value: 'difference', title: 'Difference' },
] as const;

function BufferChooser(): ReactNode {
  const buffers = buffersIn(useBuild());
  const shown = useViewOptions((view) => view.buffer);
  const isBorrowed = useSubject((subject) => subject.only !== undefined);
  if (buffers.length === 0 || isBorrowed) return null;
  const isChain = buffers.some(({ effect }) => effect !== buffers[0].effect);
  const options = buffers.map(({ effect, name }, index) => ({
    value: String(index),
    title: isChain ? `Effect ${effect + 1}: ${name}` : name,
  }));
  return (
    <Select
      label="Pass to view"
      value={String(buffers.findIndex(({ effect, name }) => effect === shown?.effect && name === shown.name))}
      options={[{ value: '-1', title: 'Final picture' }, ...options]}
      onChange={(index) => useViewOptions.setState({ buffer: buffers[Number(index)] })}
    />
  );
}

function ZoomChooser(): ReactNode {
  const zoom = useCamera((camera) => camera.chosen && viewOf(camera).zoom);
  const zooms = [...new Set([...ZOOMS, zoom ?? 1])].toSorted((a, b) => a - b);
  const options = zooms.map((each) => ({ value: String(each), title: `${Math.round(each * 100)}%` }));
  return (
    <Select
      label="Preview zoom"
      value={String(zoom ?? 'Fit')}
      options={['Fit', ...options]}
      onChange={(chosen) => (chosen === 'Fit' ? fit() : zoomTo(Number(chosen)))}
    />
  );
}

function NonFiniteKey(): ReactNode {
  return (
    <span className="row colour-key">
      <i style={{ background: 'magenta' }} /> NaN
      <i style={{ background: 'yellow' }} /> +∞
      <i style={{ background: 'cyan' }} /> −∞
    </span>
  );
}

export function Toolbar({ choosesSubject }: { choosesSubject: boolean }): ReactNode {
  const phone = useViewOptions((view) => view.phone);
  const nonFinite = useViewOptions((view) => view.nonFinite);
  return (
    <>
      <div className="toolbar preview-bar">
        {choosesSubject && <SubjectChooser />}
        <BufferChooser />
        <span className="grow" />
        <ZoomChooser />
        <span className="row tight">
          <IconButton icon={Bug} label="Show NaN and infinity" pressed={nonFinite} onClick={toggleNonFinite} />
          <IconButton icon={Smartphone} label="Phone view" pressed={phone !== 'off'} onClick={togglePhoneView} />
          <IconButton icon={Film} label="Render to a file" onClick={() => runCommand('render')} />
        </span>
      </div>
      {(phone !== 'off' || nonFinite) && (
        <div className="toolbar">
          {phone !== 'off' && (
            <>
              <Segmented
                label="Phone comparison"
                value={phone}
                options={PHONE_VIEWS}
                onChange={(chosen) => useViewOptions.setState({ phone: chosen })}
              />
              <Button onClick={jumpTenMinutes}>After ten minutes</Button>
            </>
          )}
          <span className="grow" />
          {nonFinite && <NonFiniteKey />}
        </div>
      )}
    </>
  );
}
