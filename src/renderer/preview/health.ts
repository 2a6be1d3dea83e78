import { create } from 'zustand';
import { RUNAWAY, type BuildReport } from '../../gl/api';
import { recall, remember } from '../state/launch';
import { shaderAt, shaderKeys } from './shader-use';
import { useShow } from './show';

interface Health {
  context: 'ready' | 'lost' | 'unavailable';
  /** The engine has kept us waiting for suspiciously long. */
  stuck: boolean;
  /** Shaders that hung. Nothing that uses them runs until the user says so. */
  suspects: readonly string[];
}

const MEMORY = 'hung-shaders';
/** Long enough that closing the window during an ordinary compile leaves no mark. */
const STUCK_MS = 2500;

export const useHealth = create<Health>(() => ({
  context: 'ready',
  stuck: false,
  suspects: recall<string[]>(MEMORY, []),
}));

function shownShaders(): string[] {
  const { project } = useShow.getState();
  return shaderKeys(project).flatMap((key) => shaderAt(project, key)?.shader ?? []);
}

export function isHeld(): boolean {
  const { suspects } = useHealth.getState();
  return suspects.length > 0 && shownShaders().some((shader) => suspects.includes(shader));
}

const withShown = (): string[] => [...new Set([...useHealth.getState().suspects, ...shownShaders()])];

function setSuspects(suspects: string[]): void {
  useHealth.setState({ suspects, stuck: false });
  void remember(MEMORY, suspects);
}

export function suspectShown(): void {
  setSuspects(withShown());
}

export function pardonShown(): void {
  const shown = shownShaders();
  if (isHeld()) setSuspects(useHealth.getState().suspects.filter((shader) => !shown.includes(shader)));
}

const RUNAWAY_MEMORY = 'runaway-shaders';
let leftRunningAway = recall<string[]>(RUNAWAY_MEMORY, []);

/** The engine cuts a runaway loop short, so such a shader is safe to compile next time. It still opens paused. */
export function noteRunaways({ diagnostics }: BuildReport): void {
  const shaders = diagnostics.some(({ message }) => message === RUNAWAY) ? shownShaders() : [];
  if (shaders.join() !== recall<string[]>(RUNAWAY_MEMORY, []).join()) void remember(RUNAWAY_MEMORY, shaders);
}

/** True once, when a shader comes into view that the last launch left with a runaway loop. */
export function takeRunaway(): boolean {
  const isShown = shownShaders().some((shader) => leftRunningAway.includes(shader));
  if (isShown) leftRunningAway = [];
  return isShown;
}

/** The first frame of new code, or the worker's reply to a call. */
type Wait = 'frame' | 'reply';

const timers = new Map<Wait, number>();

let excuses = 0;

/** The mark is written while the engine is stuck, because a hang may never give another chance. */
function startTimer(wait: Wait): void {
  const giveUp = (): void => {
    if (excuses > 0) return;
    useHealth.setState({ stuck: true });
    void remember(MEMORY, withShown());
  };
  clearTimeout(timers.get(wait));
  timers.set(wait, setTimeout(giveUp, STUCK_MS));
}

export function beginWait(wait: Wait): void {
  if (!timers.has(wait)) startTimer(wait);
}

/** For what holds the engine up through no fault of the shader: a large image, a question to the user, a render job. */
export async function excused<Result>(work: Promise<Result>): Promise<Result> {
  excuses++;
  try {
    return await work;
  } finally {
    excuses--;
    for (const wait of timers.keys()) startTimer(wait);
  }
}

/** With no argument, ends every wait. */
export function endWait(wait?: Wait): void {
  for (const each of wait ? [wait] : [...timers.keys()]) {
    clearTimeout(timers.get(each));
    timers.delete(each);
  }
  const { stuck, suspects } = useHealth.getState();
  if (stuck && timers.size === 0) setSuspects([...suspects]);
}

export function useIsHeld(): boolean {
  // It depends on both stores, and either may change alone.
  const byShow = useShow(isHeld);
  const byHealth = useHealth(isHeld);
  return byShow && byHealth;
}
