// Slicing a 4096x4096 sheet beside ImageMagick's -connected-components, as whole processes.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { bin } from '../tests/support/cli';
import { tempFolder } from '../tests/support/files';
import { median, report } from './support/report';
import { blobSheet } from './support/sheets';

const { image, rects } = blobSheet(4096, 96);
const folder = tempFolder({ 'sheet.png': image });

function seconds(command: string, args: string[], runs: number) {
  let output = '';
  const times = Array.from({ length: runs }, () => {
    rmSync(`${folder}/sheet.json`, { force: true });
    const start = performance.now();
    output = execFileSync(command, args, { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
    return (performance.now() - start) / 1000;
  });
  return { time: median(times), output };
}

try {
  const components = '-define connected-components:verbose=true -connected-components 8 null:';
  const peer = seconds('convert', `sheet.png -alpha extract -threshold 0 ${components}`.split(' '), 3);
  const ours = seconds(process.execPath, [bin, 'slice', 'sheet.png', '-o', 'sheet.json'], 5);
  const found = Object.keys(JSON.parse(readFileSync(`${folder}/sheet.json`, 'utf8')).frames).length;
  const peerFound = peer.output.match(/\((255|65535)[,)]/g)?.length;
  if (found !== rects.length || peerFound !== found) {
    throw new Error(`The sheet has ${rects.length} sprites; we found ${found} and ImageMagick ${peerFound}`);
  }
  const other = { name: 'ImageMagick', value: peer.time };
  report({ name: `slice ${found} islands, 4096x4096`, unit: 's', ours: ours.time, other, atMost: 1 / 5 });
} finally {
  rmSync(folder, { recursive: true });
}
