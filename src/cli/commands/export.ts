import { Option, type Command } from 'commander';
import { targetNames } from '../../core/export/target-list';
import { addShaderOptions } from '../render-options';

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write a shader with its glue code for an engine')
    .argument('<input>', 'anything that render takes')
    .addOption(new Option('--to <target>', 'what to write').choices(targetNames).makeOptionMandatory())
    .requiredOption('-o, --output <dir>', 'the folder to write into');
  addShaderOptions(command).action(async (input: string, options) =>
    (await import('../run/export')).exportInput(input, options),
  );
}
