import { create } from 'zustand';
import type { PixelPoint } from '../../core/coordinates';
import { engine, useCanvas } from './driver';
import { useFrame } from './state';

/** The pixel under the pointer, and what was last read there. */
export const useProbe = create<{ at?: PixelPoint; colour?: number[] }>(() => ({}));

let state: 'idle' | 'reading' | 'behind' = 'idle';

/** One read at a time: each makes the worker wait for the GPU. */
async function read(): Promise<void> {
  if (state !== 'idle') return void (state = 'behind');
  const { at } = useProbe.getState();
  if (!at) return;
  state = 'reading';
  const colour = await engine()
    .readPixel(at)
    .catch(() => undefined);
  const isBehind = state !== 'reading';
  state = 'idle';
  if (useProbe.getState().at) useProbe.setState({ colour });
  if (isBehind) await read();
}

export function probeAt(at: PixelPoint | undefined): void {
  const before = useProbe.getState().at;
  if (at?.x === before?.x && at?.y === before?.y) return;
  useProbe.setState(({ colour }) => ({ at, colour: at && colour }));
  void read();
}

useFrame.subscribe(() => void read());
useCanvas.subscribe(() => (state = 'idle'));

/** The shortest decimal that is this 32-bit float. */
export function exactFloat(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(Number(value.toPrecision(9)));
}
