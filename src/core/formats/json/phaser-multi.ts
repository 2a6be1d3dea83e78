import { regionsOn } from '../../atlas/model';
import type { Format } from '../format';
import type { Value } from '../value';
import { animsMember, readAnimations } from './animations';
import { frameMembers, namedFrames, readFrame } from './frames';
import { pageMembers, readExtras, readPage } from './sheet';
import { block, inline, list, withUnknown, type Member } from './text';

export const phaserMulti: Format = {
  label: 'Phaser multiatlas',
  extension: '.json',
  // The format has a clockwise turn, which is read, but Phaser draws it wrongly.
  turn: 0,
  trims: true,
  pages: 'together',
  holds: ['pivots', 'borders', 'padding', 'animations', 'durations', 'direction', 'once', 'scale', 'unknown'],
  reader: {
    recognises({ json }) {
      const textures = json?.get('textures');
      return textures?.isList === true && textures.items().some((texture) => texture.get('frames'));
    },
    read(file, draft) {
      const root = file.json as Value;
      draft.unknown = readExtras(root, 'textures');
      for (const texture of root.need('textures').items()) {
        readPage(file.path, texture, draft);
        for (const [name, frame] of namedFrames(texture.need('frames'))) draft.addRegion(frame, readFrame(name, frame));
      }
      readAnimations([root], draft);
    },
  },
  write(atlas, target) {
    const textures = atlas.pages.map((page, index) => {
      const frames = regionsOn(atlas, index).map((region) => inline(frameMembers(region, 'array')));
      return block([...pageMembers(atlas, page, target), ['frames', list(frames)]]);
    });
    const members: Member[] = [
      ['textures', list(textures)],
      animsMember(atlas, target),
      ['meta', block(withUnknown([], atlas.unknown?.meta))],
    ];
    return `${block(withUnknown(members, atlas.unknown?.root))}\n`;
  },
};
