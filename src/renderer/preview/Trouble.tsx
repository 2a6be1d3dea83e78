import { CirclePause, Hourglass, MonitorX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/controls';
import { Empty } from '../ui/layout';
import { useHealth, useIsHeld } from './health';
import { restartEngine, setPlaying } from './playback';

interface Message {
  icon: LucideIcon;
  title: string;
  advice: string;
  action: string;
  run(): void;
}

const MESSAGES = {
  unavailable: {
    icon: MonitorX,
    title: 'The preview needs WebGL 2, which is not available',
    advice: 'Turn on hardware acceleration or update the graphics driver. You can still edit and save.',
    action: 'Try again',
    run: restartEngine,
  },
  lost: {
    icon: Hourglass,
    title: 'The graphics driver was reset',
    advice: 'The preview comes back by itself.',
    action: 'Restart the preview',
    run: restartEngine,
  },
  held: {
    icon: CirclePause,
    title: 'Paused: this shader hung the preview',
    advice: 'Its text is as you left it. Look for a loop that runs too long, then run it again.',
    action: 'Run it',
    run: () => setPlaying(true),
  },
  stuck: {
    icon: Hourglass,
    title: 'This shader is taking a long time',
    advice: 'You can keep editing while it works, or stop it.',
    action: 'Stop it',
    run: restartEngine,
  },
} satisfies Record<string, Message>;

/** Covers the picture while there is none to see, and says why. */
export function Trouble(): ReactNode {
  const { context, stuck } = useHealth();
  const isHeld = useIsHeld();
  const kind = context === 'ready' ? (isHeld ? 'held' : stuck && 'stuck') : context;
  if (!kind) return null;
  const { icon, title, advice, action, run } = MESSAGES[kind];
  return (
    <div className={`trouble column ${kind}`} role="alert">
      <Empty icon={icon}>
        <strong>{title}</strong>
        <span>{advice}</span>
        <Button onClick={run}>{action}</Button>
      </Empty>
    </div>
  );
}
