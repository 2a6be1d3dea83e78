import { extname, resolve } from 'pathe';
import { checkReplacesNone } from '../../core/formats/guards';
import type { RenderFormat } from '../../core/project/show';
import { writeOutputs } from '../../host/outputs';
import type { RenderOptions } from '../render-options';
import { warn } from '../report';
import { renderInput } from './render-job';

const FASTEST_GIF = 50;

export async function render(input: string, options: RenderOptions & { output: string }): Promise<void> {
  const path = resolve(options.output);
  const format = extname(path).slice(1).toLowerCase() as RenderFormat;
  const { contents, inputs, files } = await renderInput(input, options, format);
  await checkReplacesNone([path], inputs, files);
  await writeOutputs([{ path, content: contents[0] }]);
  if (format === 'gif' && options.frames > 1 && options.fps > FASTEST_GIF) {
    warn(
      `a GIF plays at most ${FASTEST_GIF} frames a second, so this one runs slow; pass --fps ${FASTEST_GIF} or less`,
    );
  }
  console.log(options.output);
}
