import { dirname, resolve } from 'pathe';
import { regionsOn, type Atlas, type Region } from '../../atlas/model';
import type { Draft } from '../draft';
import type { Format, SourceFile, Target } from '../format';
import { listed, quoted, referenceTo } from '../names';
import type { Value } from '../value';
import { animationsMember, animsMember, readAnimations } from './animations';
import { isAseprite } from './aseprite';
import { frameMembers, namedFrames, readFrame } from './frames';
import { pageMembers, readExtras, readPage } from './sheet';
import { block, inline, json, list, withUnknown, type Member } from './text';

function readSheet(root: Value, draft: Draft): void {
  readPage(root.file, root.get('meta'), draft);
  for (const [name, frame] of namedFrames(root.need('frames'))) draft.addRegion(frame, readFrame(name, frame));
}

/** The other files of a Pixi multipack. */
async function linkedRoots(root: Value, draft: Draft): Promise<Value[]> {
  const links = root.get('meta')?.get('related_multi_packs')?.items() ?? [];
  const seen = new Set([root.file]);
  const roots = [];
  for (const link of links) {
    const path = resolve(dirname(root.file), link.text());
    if (seen.has(path)) continue;
    seen.add(path);
    if (await draft.files.exists(path))
      roots.push((await draft.files.open(path)).json ?? link.fail(`names ${quoted(link.text())}, which is not JSON`));
    else draft.notices.push(`${root.file}: its further page ${quoted(link.text())} does not exist, and is left out`);
  }
  return roots;
}

async function read(file: SourceFile, draft: Draft): Promise<void> {
  const root = file.json as Value;
  const linked = await linkedRoots(root, draft);
  draft.unknown = readExtras(root, 'frames');
  for (const each of [root, ...linked]) {
    readSheet(each, draft);
    const page = draft.pages[draft.pages.length - 1];
    if (linked.length > 0) page.dataFile = each.file;
    if (each !== root) page.unknown = readExtras(each, 'frames');
  }
  readAnimations([root, ...linked], draft);
}

function noticeTurns(regions: Region[], target: Target): void {
  const turned = (test: (rotation: number) => boolean): string[] =>
    regions.filter(({ rotation }) => test(rotation)).map(({ name }) => name);
  const [clockwise, otherwise] = [turned((rotation) => rotation === 90), turned((rotation) => rotation > 90)];
  if (clockwise.length > 0) target.notice(`Phaser cannot draw rotated frames (${listed(clockwise)}); Pixi can`);
  if (otherwise.length > 0)
    target.notice(`only Fragsheet reads frames turned as libGDX turns them (${listed(otherwise)})`);
}

function write(form: 'hash' | 'array', atlas: Atlas, target: Target, index: number): string {
  const page = atlas.pages[index];
  const regions = regionsOn(atlas, index);
  const frames = regions.map((region): [string, string] => [region.name, inline(frameMembers(region, form))]);
  const others = target.paths.filter((path) => path !== target.path).map((path) => referenceTo(path, target.path));
  const unknown = index === 0 ? atlas.unknown : page.unknown;
  const meta: Member[] = [
    ...pageMembers(atlas, page, target),
    ['related_multi_packs', others.length > 0 ? json(others) : undefined],
  ];
  const members: Member[] = [
    ['frames', form === 'hash' ? block(frames) : list(frames.map(([, frame]) => frame))],
    animationsMember(atlas, target, index),
    ...(index === 0 ? [animsMember(atlas, target)] : []),
    ['meta', block(withUnknown(meta, unknown?.meta))],
  ];
  if (index === 0) noticeTurns(atlas.regions, target);
  return `${block(withUnknown(members, unknown?.root))}\n`;
}

const shared = {
  extension: '.json',
  turn: 90,
  trims: true,
  holds: ['pivots', 'borders', 'padding', 'animations', 'durations', 'direction', 'once', 'scale', 'unknown'],
} as const;

export const jsonHash: Format = {
  ...shared,
  label: 'JSON hash',
  pages: 'linked',
  reader: { recognises: ({ json: root }) => root?.get('frames')?.isRecord === true && !isAseprite(root), read },
  write: (...parameters) => write('hash', ...parameters),
};

export const jsonArray: Format = {
  ...shared,
  label: 'JSON array',
  pages: 'single',
  reader: { recognises: ({ json: root }) => root?.get('frames')?.isList === true && !isAseprite(root), read },
  write: (...parameters) => write('array', ...parameters),
};
