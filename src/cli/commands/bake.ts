import type { Command } from 'commander';
import { addRenderOptions } from '../render-options';

const PACK_OPTIONS = ['format', 'padding', 'extrude', 'no-trim', 'premultiply', 'max-size', 'pot', 'square'];

/** Comes after `pack`, whose options it shares. */
export function addBakeCommand(program: Command): void {
  const bake = program
    .command('bake')
    .description("render a shader's animation into a packed sprite sheet")
    .argument('<input>', 'anything that render takes')
    .requiredOption('-o, --output <atlas>', 'the data file; pages, frames and the animation are named after it');
  addRenderOptions(bake);
  bake.options
    .find((option) => option.name() === 'frames')
    ?.default(undefined)
    .makeOptionMandatory();
  bake.setOptionValue('frames', undefined);
  const packOptions = program.commands.find((command) => command.name() === 'pack')?.options ?? [];
  for (const option of packOptions) if (PACK_OPTIONS.includes(option.name())) bake.addOption(option);
  bake.action(async (input: string, options) => (await import('../run/bake')).bake(input, options));
}
