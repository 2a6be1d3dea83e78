import { InvalidArgumentError, Option, type Command } from 'commander';
import { extname } from 'node:path';
import { allowOption } from '../options';
import { addRenderOptions, dialectOption, timeoutOption } from '../render-options';

function renderOutput(path: string): string {
  if (/^\.(png|gif|webm|mp4)$/i.test(extname(path))) return path;
  throw new InvalidArgumentError('Expected a name that ends in .png, .gif, .webm or .mp4.');
}

export function addShaderCommands(program: Command): void {
  const render = program
    .command('render')
    .description('draw a shader or a project to PNG, GIF, WebM or MP4')
    .argument('<input>', 'a shader, a project, a Shadertoy export, or Java, Kotlin or C that holds a shader')
    .requiredOption(
      '-o, --output <file>',
      'its extension chooses the format; a PNG holds the last frame',
      renderOutput,
    );
  addRenderOptions(render).action(async (input: string, options) =>
    (await import('../run/render')).render(input, options),
  );

  program
    .command('check')
    .description('compile and link every pass, and print what is wrong')
    .argument('<files...>', 'anything that render takes')
    .addOption(new Option('--target <api>', 'also warn of what fails on such a phone').choices(['gles2', 'gles3']))
    .addOption(dialectOption())
    .option('--json', 'print one JSON entry for each file')
    .addOption(timeoutOption('file'))
    .addOption(allowOption())
    .action(async (files: string[], options) => (await import('../run/check')).check(files, options));
}
