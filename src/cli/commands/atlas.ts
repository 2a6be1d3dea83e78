import { Option, type Command } from 'commander';
import { formatNames, type FormatName } from '../../core/formats/formats';
import { allowOption } from '../options';

export interface AtlasOptions {
  output: string;
  image?: string;
  allow?: string[];
  format?: FormatName;
  keepPremultiplied?: boolean;
}

function addAtlasCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<atlas>', 'an atlas in any format that Fragsheet reads')
    .option('--image <file>', 'the image of its first page, if the atlas names none or a wrong one')
    .addOption(allowOption());
}

export function addAtlasCommands(program: Command): void {
  addAtlasCommand(program, 'convert', 'write an atlas in another format')
    .requiredOption('-o, --output <file>', 'the data file; new pages are named after it')
    .addOption(new Option('--format <name>', "default: by the output's extension, else json").choices(formatNames))
    .action(async (atlas: string, options: AtlasOptions) => (await import('../run/convert')).convert(atlas, options));

  addAtlasCommand(program, 'unpack', 'write each frame of an atlas as a PNG, upright and untrimmed')
    .requiredOption('-o, --output <dir>', 'the folder for the frames')
    .option('--keep-premultiplied', 'leave premultiplied pages as stored, not converted to straight alpha')
    .action(async (atlas: string, options: AtlasOptions) => (await import('../run/unpack')).unpack(atlas, options));
}
