import { resolve } from 'pathe';
import { exportShaders } from '../../core/export/export';
import type { TargetName } from '../../core/export/target-list';
import type { RgbaImage } from '../../core/image/image';
import { diskSource } from '../../host/disk-source';
import { writeOutputs } from '../../host/outputs';
import { accessTo } from '../inputs';
import { DEFAULT_TIMEOUT_SECONDS, type ShaderOptions } from '../render-options';
import { warn, withShortPaths } from '../report';
import { Headless } from './headless';
import { renderRequest } from './render-job';
import { openShaderInput } from './shader-input';

const ONE_FRAME = { time: 0, frames: 1, fps: 60 };

export async function exportInput(input: string, options: ShaderOptions & { to: TargetName; output: string }): Promise<void> {
  const access = accessTo([input], [...(options.allow ?? []), ...(options.texture ?? []).map(([, file]) => file)]);
  const files = diskSource(access);
  const opened = await openShaderInput(input, options, files);
  const { project } = opened;
  const deadline = { file: resolve(input), seconds: DEFAULT_TIMEOUT_SECONDS };
  const headless = new Headless(access);
  try {
    // Drawing a few pixels proves that it compiles and ends, and tells what the engine made of it.
    const trial = renderRequest(opened, { ...options, ...ONE_FRAME, size: { width: 4, height: 4 } }, 'png');
    const report = await headless.call('render', trial, deadline);
    const scenePicture = async (): Promise<RgbaImage> => {
      await headless.call('render', renderRequest({ ...opened, project: { ...project, effects: [] } }, ONE_FRAME, 'png'), deadline);
      return headless.results.at(-1) as RgbaImage;
    };
    const job = { input: resolve(input), project, report, files, scenePicture, target: options.to, folder: resolve(options.output) };
    const exported = await exportShaders(job);
    await writeOutputs(exported.files);
    for (const notice of [...opened.notices, ...report.notices, ...exported.notices]) warn(notice);
    for (const { path } of exported.files) console.log(withShortPaths(path));
  } finally {
    await headless.close();
  }
}
