import { engine, replaceEngine } from './driver';
import { isHeld, pardonShown, suspectShown, useHealth } from './health';
import { useFrame, useViewOptions } from './state';

const TEN_MINUTES = 600;

export function setPlaying(playing: boolean): void {
  if (playing) pardonShown();
  useFrame.setState({ playing });
  void engine().setPlaying(playing);
}

export function togglePlaying(): void {
  setPlaying(isHeld() || !useFrame.getState().playing);
}

export function restart(): void {
  void engine().restart();
}

export function seek(time: number): void {
  useFrame.setState({ time });
  void engine().seek(time);
}

export function step(frames: number): void {
  void engine().step(frames);
}

export function togglePhoneView(): void {
  useViewOptions.setState(({ phone }) => ({ phone: phone === 'off' ? 'beside' : 'off' }));
}

export function toggleNonFinite(): void {
  useViewOptions.setState(({ nonFinite }) => ({ nonFinite: !nonFinite }));
}

/** By then a 16-bit time moves in steps of half a second. */
export function jumpTenMinutes(): void {
  if (useViewOptions.getState().phone === 'off') togglePhoneView();
  seek(TEN_MINUTES);
}

/** A shader that was stuck would only hang the new worker too, so it waits for the user. */
export function restartEngine(): void {
  if (useHealth.getState().stuck) suspectShown();
  replaceEngine();
}
