import { create } from 'zustand';
import type { BuildReport, FrameReport, ShaderInfo, ShaderKey, ViewOptions } from '../../gl/api';
import { recall, remember } from '../state/launch';

/** What the engine last built. */
export const useBuild = create<BuildReport | undefined>(() => undefined);

/** What the engine last drew. */
export const useFrame = create<FrameReport>(() => ({
  time: 0,
  frame: 0,
  playing: true,
  frameMs: 0,
  drawCalls: 0,
  textureBinds: 0,
  scale: 1,
}));

export const useViewOptions = create<ViewOptions>(() => ({ nonFinite: false, phone: 'off' }));

/** The effect or material whose settings the inspector shows. It follows the active shader's tab. */
export const useInspected = create<{ key: ShaderKey }>(() => ({ key: { effect: 0 } }));

export type CheckTarget = 'auto' | 'off' | 'gles2' | 'gles3';

/** The kind of device for which the editor warns; `auto` goes by the shader's version. */
export const useCheckTarget = create<CheckTarget>(() => recall<CheckTarget>('check-target', 'auto'));

export function setCheckTarget(target: CheckTarget): void {
  useCheckTarget.setState(target, true);
  void remember('check-target', target);
}

export const sameKey = (a: ShaderKey, b: ShaderKey): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Undefined until that shader has compiled once. */
export function useShaderInfo(key: ShaderKey): ShaderInfo | undefined {
  return useBuild((build) => build?.shaders.find((shader) => sameKey(shader.key, key)));
}
