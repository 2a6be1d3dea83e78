// Usage: node peer-pack.cjs PEER_MODULE SPRITE_FOLDER OUTPUT_FOLDER
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const [peer, sprites, output] = process.argv.slice(2);
const images = readdirSync(sprites, { recursive: true })
  .filter((path) => path.endsWith('.png'))
  .map((path) => ({ path, contents: readFileSync(join(sprites, path)) }));

// Its padding goes on every side, so 1 makes a 2 px gap. Trim, rotation and identical detection are its defaults.
const options = { textureName: 'atlas', packer: 'MaxRectsPacker', width: 4096, height: 4096, padding: 1 };

void require(peer)
  .packAsync(images, options)
  .then((files) => {
    mkdirSync(output, { recursive: true });
    for (const { name, buffer } of files) writeFileSync(join(output, name), buffer);
  });
