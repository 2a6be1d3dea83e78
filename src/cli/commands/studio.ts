import type { Command } from 'commander';
import { wholeNumber } from '../options';

export function addStudioCommands(program: Command): void {
  program
    .argument('[path]', 'a folder, shader, image, atlas or project to open in the studio')
    .action(async (path: string | undefined) => (await import('../run/studio')).openStudio(path));

  program
    .command('serve')
    .description('open the studio in a browser, and print its address')
    .argument('[path]', 'a folder, shader, image, atlas or project')
    .option('--port <n>', 'the port on 127.0.0.1 (default: any free one)', wholeNumber(0, 65_535))
    .option('--no-open', 'only print the address')
    .action(async (path: string | undefined, options: { port?: number; open: boolean }) =>
      (await import('../run/studio')).serve(path, options),
    );
}
