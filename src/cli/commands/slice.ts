import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Size } from '../../core/geometry';
import { limits } from '../../core/limits';
import { parseColour } from '../../core/slice/colour-text';
import type { Rgb } from '../../core/slice/key';
import { size, wholeNumber } from '../options';

export interface SliceOptions {
  output: string;
  merge: number;
  minSize: number;
  key?: Rgb | 'auto' | 'none';
  tolerance?: number;
  keepBackground?: boolean;
  grid?: Size | 'auto';
  cells?: Size;
  margin?: number;
  spacing?: number;
  keepEmpty?: boolean;
  fresh?: boolean;
}

function key(text: string): SliceOptions['key'] {
  const colour = text === 'auto' || text === 'none' ? text : parseColour(text);
  if (!colour) throw new InvalidArgumentError('Expected auto, none or a colour, such as "#ff00ff".');
  return colour;
}

const grid = (text: string): SliceOptions['grid'] => (text === 'auto' ? text : size(text));
const pixels = wholeNumber(0, limits.imageSide);

function islandOption(flags: string, description: string, fallback: number): Option {
  return new Option(flags, description).argParser(pixels).default(fallback).conflicts(['grid', 'cells']);
}

export function addSliceCommand(program: Command): void {
  program
    .command('slice')
    .description('find the sprites of a sheet and write them as an atlas')
    .argument('<image>', 'a PNG, JPEG or WebP sheet')
    .requiredOption('-o, --output <atlas>', 'the atlas to write; regions of an earlier one keep their names and edits')
    .addOption(islandOption('--merge <px>', 'join pieces with at most this many pixels between them', 0))
    .addOption(islandOption('--min-size <px>', 'leave out pieces smaller than this both ways', 1))
    .option('--key <colour|auto|none>', 'the background colour; a copy of the sheet is written without it', key)
    .option('--tolerance <n>', 'how far from the key, or from alpha 0, is still background', wholeNumber(0, 254))
    .option('--keep-background', 'with --key, refer to the sheet itself and write no transparent copy')
    .option('--grid <WxH|auto>', 'cut into cells of this size, or guess it', grid)
    .addOption(new Option('--cells <COLUMNSxROWS>', 'cut into this many cells').argParser(size).conflicts('grid'))
    .option('--margin <n>', 'pixels before the first cell', pixels)
    .option('--spacing <n>', 'pixels between cells', pixels)
    .option('--keep-empty', 'keep cells that hold nothing')
    .option('--fresh', 'keep nothing of an earlier atlas')
    .action(async (image: string, options: SliceOptions, command: Command) => {
      const gridOnly = options.margin !== undefined || options.spacing !== undefined || options.keepEmpty;
      if (gridOnly && !options.grid && !options.cells) {
        command.error('error: --margin, --spacing and --keep-empty need --grid or --cells');
      }
      await (await import('../run/slice')).slice(image, options);
    });
}
