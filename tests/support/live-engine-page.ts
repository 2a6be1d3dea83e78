// Runs in the browser: the preview's engine on a canvas of its own, over files held in memory.
import { InputError } from '../../src/core/errors';
import type { FileSource } from '../../src/core/files';
import type { RgbaImage } from '../../src/core/image/image';
import { createProject } from '../../src/core/project/schema';
import type { BuildReport, EngineEvents, FrameReport } from '../../src/gl/api';
import { Library } from '../../src/gl/build/library';
import { createEngine } from '../../src/gl/engine';

/** Without `readable` the canvas is as the window's is, and `shown` cannot be relied on. */
export function startLiveEngine(disk: Record<string, string | RgbaImage>, readable = true) {
  const read = async (path: string) => disk[path] ?? Promise.reject(new InputError(path, 'does not exist'));
  const files = { readText: read, readImage: read, exists: async (path: string) => path in disk } as FileSource;
  const seen = {
    built: [] as BuildReport[],
    drew: [] as FrameReport[],
    context: [] as string[],
    busy: [] as boolean[],
  };
  let waiting = () => {};
  const record = (list: unknown[]) => (value: unknown) => (list.push(value), waiting());
  const events: EngineEvents = {
    built: record(seen.built),
    drew: record(seen.drew),
    context: record(seen.context),
    busy: record(seen.busy),
    progress: () => waiting(),
  };
  const api = createEngine(new Library(files, '/backdrop.png'), events);
  const canvas = new OffscreenCanvas(1, 1);
  if (readable)
    canvas.getContext('webgl2', { antialias: false, premultipliedAlpha: false, preserveDrawingBuffer: true });
  api.attach(canvas);
  const gl = canvas.getContext('webgl2')!;

  async function until(isSo: () => unknown) {
    while (!isSo()) await new Promise<void>((resolve) => (waiting = resolve));
  }

  /** Does something, and waits for the report that it leads to. */
  async function next<Name extends 'built' | 'drew'>(name: Name, act: () => void) {
    const count = seen[name].length;
    act();
    await until(() => seen[name].length > count);
    return seen[name].at(-1) as (typeof seen)[Name][0];
  }

  return {
    api,
    gl,
    disk,
    seen,
    until,
    next,
    project: createProject,
    show: (parts: Parameters<typeof createProject>[0]) =>
      next('built', () => api.show({ project: createProject(parts) })),
    edit: (path: string, text: string) => next('built', () => api.setText(path, text)),
    /** What the canvas shows, from its top left. */
    shown(x: number, y: number) {
      const bytes = new Uint8Array(4);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.readPixels(x, canvas.height - 1 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return [...bytes];
    },
  };
}
