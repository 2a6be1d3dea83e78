// Renders shaders/thumbnails with the built command line: node --import tsx scripts/art/thumbnails.ts [NAME...]
import { Transformer } from '@napi-rs/image';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'pathe';
import { appPath } from '../../src/host/app-paths';
import { writeOutputs } from '../../src/host/outputs';

/** The moment at which each effect is easiest to recognise. */
const moments: Record<string, string[] | undefined> = {
  dissolve: ['--time', '0.52'],
  'hit-flash': ['--time', '0.06'],
  shockwave: ['--time', '0.36'],
  water: ['--frames', '80'],
};

const scratch = mkdtempSync(join(tmpdir(), 'thumbnails-'));
const wanted = process.argv.slice(2).map((name) => `${name}.frag`);
const all = readdirSync(appPath('shaders')).filter((name) => name.endsWith('.frag'));
for (const file of wanted.length > 0 ? wanted : all) {
  const name = basename(file, '.frag');
  const demo = appPath(`shaders/${name}.fragsheet.json`);
  const input = existsSync(demo) ? demo : appPath(`shaders/${file}`);
  const frame = join(scratch, `${name}.png`);
  const moment = moments[name] ?? ['--time', '1.4'];
  execFileSync(process.execPath, [appPath('bin/fragsheet.js'), 'render', input, '-o', frame, ...moment]);
  const content = await new Transformer(readFileSync(frame)).resize(320, 192).webp(85);
  await writeOutputs([{ path: appPath(`shaders/thumbnails/${name}.webp`), content }]);
}
rmSync(scratch, { recursive: true });
