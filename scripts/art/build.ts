// Redraws samples/ and the projects in shaders/: node --import tsx scripts/art/build.ts
import { losslessCompressPng } from '@napi-rs/image';
import type { Atlas } from '../../src/core/atlas/model';
import { blit } from '../../src/core/atlas/pixels';
import type { OutputFile } from '../../src/core/files';
import { serializeAtlas } from '../../src/core/formats/save';
import { createImage, type RgbaImage } from '../../src/core/image/image';
import { bleed } from '../../src/core/pack/bleed';
import { wordsOf } from '../../src/core/pack/draw';
import { packSprites } from '../../src/core/pack/pack';
import { defaultPackSettings } from '../../src/core/pack/settings';
import { serializeProject } from '../../src/core/project/project-file';
import type { Project } from '../../src/core/project/schema';
import { appPath } from '../../src/host/app-paths';
import { encodeImage } from '../../src/host/images';
import { writeOutputs } from '../../src/host/outputs';
import { dusk } from './dusk';
import { backdrop, galleryProjects, gameProject, rippleProject } from './scenes';
import { looseSprites, referenceRows } from './sheets';
import { rasterise } from './svg';

const sample = (name: string): string => appPath(`samples/${name}`);

async function png(path: string, image: RgbaImage): Promise<OutputFile> {
  return { path, content: await losslessCompressPng(await encodeImage(path, image)) };
}

const projectFile = (path: string, project: Project): OutputFile => ({
  path,
  content: serializeProject(path, project),
});

function cTable({ regions }: Atlas): string {
  const rows = regions.map(
    ({ name, x, y, width, height }) => `  /* ${name} */\n  { ${x}, ${y}, ${width}, ${height} },\n`,
  );
  const declaration = 'struct AtlasTable {\n  int x, y, width, height;\n};';
  return `/* The regions of reference.png, 1024x1024. */\n${declaration}\n\nstatic const struct AtlasTable reference[] = {\n${rows.join('')}};\n`;
}

async function referenceFiles(): Promise<OutputFile[]> {
  const page = { image: sample('reference.png'), width: 1024, height: 1024 };
  const image = createImage(page.width, page.height);
  const atlas: Atlas = { pages: [page], regions: [], animations: [] };
  for (const [id, [name, x, y, art]] of referenceRows.entries()) {
    const { width, height } = art;
    blit(await rasterise(art), { x: 0, y: 0, width, height }, image, { x, y });
    bleed(wordsOf(image), page.width, { x, y, width, height }, { x, y, width, height });
    atlas.regions.push({ id, name, page: 0, x, y, width, height, rotation: 0 });
  }
  const table = { path: sample('reference.h'), content: cTable(atlas) };
  return [await png(page.image, image), ...serializeAtlas(atlas, sample('reference.json')).files, table];
}

async function spriteFiles(): Promise<OutputFile[]> {
  const sprites = await Promise.all(
    Object.entries(looseSprites).map(async ([name, art]) => ({ name: `${name}.png`, image: await rasterise(art) })),
  );
  const { atlas, images } = packSprites(sprites, defaultPackSettings, sample('sprites.json'));
  return [
    ...(await Promise.all(sprites.map(({ name, image }) => png(sample(`sprites/${name}`), image)))),
    await png(atlas.pages[0].image, images[0]),
    ...serializeAtlas(atlas, sample('sprites.json')).files,
  ];
}

await writeOutputs([
  ...(await referenceFiles()),
  ...(await spriteFiles()),
  await png(sample('backdrop.png'), await rasterise(backdrop)),
  await png(sample('dusk.png'), await rasterise(dusk)),
  projectFile(sample('ripple.fragsheet.json'), rippleProject()),
  projectFile(sample('game.fragsheet.json'), gameProject()),
  ...Object.entries(galleryProjects()).map(([name, project]) =>
    projectFile(appPath(`shaders/${name}.fragsheet.json`), project),
  ),
]);
