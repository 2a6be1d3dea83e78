import { InvalidArgumentError, Option, type Command } from 'commander';
import { formatNames } from '../../core/formats/formats';
import { limits } from '../../core/limits';
import { defaultPackSettings as defaults, parseScales, SCALES_EXPECTED, settingLimits } from '../../core/pack/settings';
import { allowOption, size, wholeNumber } from '../options';

function scales(text: string, earlier: number[] = []): number[] {
  const all = parseScales([...earlier, text].join());
  if (!all) throw new InvalidArgumentError(SCALES_EXPECTED);
  return all;
}

export function addPackCommand(program: Command): void {
  const spacing = wholeNumber(0, settingLimits.spacing);
  program
    .command('pack')
    .description('pack sprites into atlas pages')
    .argument('<inputs...>', 'folders, images and atlases to repack; or one project, for its pack settings')
    .option('-o, --output <atlas>', 'the data file; pages are named after it')
    .addOption(new Option('--format <name>', "default: by the output's extension, else json").choices(formatNames))
    .addOption(
      new Option('--image-format <type>', 'of the pages; both are lossless (default: png)').choices(['png', 'webp']),
    )
    .option('--compress', 'take longer, for smaller PNGs')
    .option('--padding <n>', `the gap between sprites (default: ${defaults.padding})`, spacing)
    .option('--border <n>', `the gap along the edge of a page (default: ${defaults.border})`, spacing)
    .option('--extrude <n>', 'repeat the edge pixels of each sprite outwards', spacing)
    .option('--rotate', 'turn sprites where that saves room')
    .option('--no-trim', 'keep transparent margins')
    .option(
      '--alpha-threshold <n>',
      'trim margins whose alpha is at most this (default: 0)',
      wholeNumber(0, settingLimits.alphaThreshold),
    )
    .option('--no-dedupe', 'store identical sprites separately')
    .option('--no-bleed', 'leave transparent pixels black')
    .option('--premultiply', 'multiply colour by alpha')
    .option(
      '--max-size <n>',
      `the longest side of a page (default: ${defaults.maxSize})`,
      wholeNumber(1, limits.imageSide),
    )
    .option('--pot', 'make the sides powers of two')
    .option('--square', 'make pages square')
    .addOption(
      new Option('--fixed-size <WxH>', 'give every page this size')
        .argParser(size)
        .conflicts(['maxSize', 'pot', 'square']),
    )
    .option('--scale <factors>', 'scale the sprites; several factors, such as 1,0.5, write an atlas each', scales)
    .addOption(
      new Option('--scale-filter <name>', 'nearest suits pixel art (default: smooth)').choices(['smooth', 'nearest']),
    )
    .option('--no-animations', 'make no animations from numbered names')
    .option('--watch', 'pack again whenever a sprite changes')
    .addOption(allowOption())
    .action(async (inputs: string[], _options: unknown, command: Command) =>
      (await import('../run/pack')).pack(inputs, command),
    );
}
