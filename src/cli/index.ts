import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { describeFailure } from './report';
import { addAtlasCommands } from './commands/atlas';
import { addBakeCommand } from './commands/bake';
import { addExportCommand } from './commands/export';
import { addPackCommand } from './commands/pack';
import { addShaderCommands } from './commands/shader';
import { addSliceCommand } from './commands/slice';
import { addStudioCommands } from './commands/studio';

// These only declare options. Each imports its work when it runs, which keeps start-up short.
const commands = [
  addStudioCommands,
  addShaderCommands,
  addSliceCommand,
  addAtlasCommands,
  addPackCommand,
  addBakeCommand,
  addExportCommand,
];

const program = new Command('fragsheet')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('(--help lists the commands and options)')
  .exitOverride();
for (const add of commands) add(program);

// With nothing left to do, freeing thousands of images one by one would only keep the user waiting.
process.on('beforeExit', () => process.exit());

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(describeFailure(error));
    process.exitCode = 1;
  }
});
