import { Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { IconButton, Select, Slider } from '../ui/controls';
import { NumberField } from '../ui/fields';
import { useIsHeld } from './health';
import { restart, seek, setPlaying, step, togglePlaying } from './playback';
import { useSubject } from './show';
import { useFrame } from './state';
import { roundUp } from './uniforms/control-kind';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10];
const SHORTEST_SPAN = 10;
const FRAME = 1 / 60;

function Speed(): ReactNode {
  const document = useSubject((subject) => subject.document);
  const speed = useStore(document.content, (project) => project.stage.speed);
  const speeds = [...new Set([...SPEEDS, speed])].toSorted((a, b) => a - b);
  return (
    <Select
      label="Speed"
      value={String(speed)}
      options={speeds.map((each) => ({ value: String(each), title: `${each}×` }))}
      onChange={(chosen) => document.edit((draft) => void (draft.stage.speed = Number(chosen)))}
    />
  );
}

function pauseAt(time: number): void {
  setPlaying(false);
  seek(time);
}

function Scrubber(): ReactNode {
  const time = useFrame((frame) => frame.time);
  // The slider's span follows the time, but must hold still under the pointer.
  const [scrub, setScrub] = useState<{ span: number; time: number }>();
  const span = scrub?.span ?? roundUp(Math.max(SHORTEST_SPAN, time + FRAME));
  const moveTo = (to: number): void => {
    if (scrub) setScrub({ span, time: to });
    pauseAt(to);
  };
  const letGo = (): void => setScrub(undefined);
  return (
    <span
      className="row grow"
      onPointerDown={() => setScrub({ span, time })}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <Slider label="Timeline" min={0} max={span} step={FRAME} value={scrub?.time ?? time} onChange={moveTo} />
    </span>
  );
}

function Clock(): ReactNode {
  // A number that kept changing could not be selected and typed over.
  const [focusedAt, setFocusedAt] = useState<number>();
  const time = useFrame((frame) => (frame.playing ? (focusedAt ?? frame.time) : frame.time));
  return (
    <span
      className="row"
      title="Time in seconds"
      onFocus={() => setFocusedAt(time)}
      onBlur={() => setFocusedAt(undefined)}
    >
      <NumberField label="Time" prefix="t" min={0} step={0.1} value={Number(time.toFixed(3))} onChange={pauseAt} />
    </span>
  );
}

export function Timeline(): ReactNode {
  const isHeld = useIsHeld();
  const playing = useFrame((frame) => frame.playing) && !isHeld;
  return (
    <div className="toolbar timeline">
      <span className="row tight">
        <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onClick={togglePlaying} />
        <IconButton icon={SkipBack} label="Restart" onClick={restart} />
        <IconButton icon={StepBack} label="Previous frame" onClick={() => step(-1)} />
        <IconButton icon={StepForward} label="Next frame" onClick={() => step(1)} />
      </span>
      <Scrubber />
      <Clock />
      <Speed />
    </div>
  );
}
