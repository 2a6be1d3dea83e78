import { playedFrames } from '../../atlas/animation';
import { DEFAULT_FRAME_DURATION, type Animation, type AnimationFrame, type Atlas } from '../../atlas/model';
import type { Draft } from '../draft';
import type { Target } from '../format';
import { listed, stemOf } from '../names';
import type { Value } from '../value';
import { block, inline, json, list, type Member } from './text';

// `animations` is what Pixi reads: names in playing order, within one page.
// `anims` is what Phaser's `load.animation` reads, and also keeps the durations and direction.

/** Where our details go when `anims` holds someone's own. */
const SPARE_KEY = 'fragsheetAnims';
const ANIM_KEYS = new Set(['key', 'frames', 'frameRate', 'repeat', 'yoyo', 'reversed']);
const ANIM_FRAME_KEYS = new Set(['key', 'frame', 'duration']);

const hasOnly = (value: Value, keys: ReadonlySet<string>): boolean =>
  value.isRecord && value.entries().every(([key]) => keys.has(key));

/** The keys of a file's root that we understand in full. Others of these names are someone's own, and stay untouched. */
export function animationKeys(root: Value): string[] {
  const lists = root.get('animations');
  const isNameList = (value: Value): boolean => value.isList && value.items().every((name) => !name.isRecord);
  const isAnim = (anim: Value): boolean =>
    hasOnly(anim, ANIM_KEYS) &&
    anim.get('frames')?.isList === true &&
    anim
      .need('frames')
      .items()
      .every((frame) => hasOnly(frame, ANIM_FRAME_KEYS));
  return [
    ...(lists?.isRecord && lists.entries().every(([, names]) => isNameList(names)) ? ['animations'] : []),
    ...['anims', SPARE_KEY].filter((key) => root.get(key)?.isList && root.need(key).items().every(isAnim)),
  ];
}

type FramesNamed = (name: Value, duration?: number) => AnimationFrame[];

function readAnim(anim: Value, framesNamed: FramesNamed): Animation {
  const rate = anim.get('frameRate')?.number() ?? 0;
  const usual = rate > 0 && 1000 / rate !== DEFAULT_FRAME_DURATION ? 1000 / rate : undefined;
  const frames = anim
    .need('frames')
    .items()
    .flatMap((frame) => framesNamed(frame.need('frame'), frame.get('duration')?.number() || usual));
  const reversed = anim.get('reversed')?.flag();
  return {
    name: anim.need('key').text(),
    frames: reversed ? frames.toReversed() : frames,
    direction: reversed ? 'reverse' : anim.get('yoyo')?.flag() ? 'pingpong' : 'forward',
    ...(anim.get('repeat')?.number() !== -1 && { once: true }),
  };
}

/** Reads the animations of every file of one atlas, once all its regions are in. */
export function readAnimations(roots: readonly Value[], draft: Draft): void {
  const ids = new Map(draft.regions.toReversed().map(({ name, id }) => [name, id]));
  const missing = new Set<string>();
  const framesNamed: FramesNamed = (name, duration) => {
    const region = ids.get(name.text());
    if (region === undefined) missing.add(name.text());
    return region === undefined ? [] : [duration === undefined ? { region } : { region, duration }];
  };
  const valuesOf = (key: string): Value[] =>
    roots.flatMap((root) => (animationKeys(root).includes(key) ? [root.need(key)] : []));
  const animations = new Map<string, Animation>();
  for (const anim of ['anims', SPARE_KEY].flatMap(valuesOf).flatMap((anims) => anims.items())) {
    const animation = readAnim(anim, framesNamed);
    animations.set(animation.name, animation);
  }
  const order = (frames: AnimationFrame[]): string => frames.map(({ region }) => region).join();
  for (const [name, names] of valuesOf('animations').flatMap((lists) => lists.entries())) {
    const frames = names.items().flatMap((each) => framesNamed(each));
    const detailed = animations.get(name);
    // Where the two disagree, someone has edited the plain list.
    if (!detailed || order(playedFrames(detailed)) !== order(frames))
      animations.set(name, { name, frames, direction: 'forward' });
  }
  for (const animation of animations.values()) draft.animations.push(animation);
  if (missing.size > 0)
    draft.notices.push(`${roots[0].file}: animations use frames that do not exist, left out: ${listed([...missing])}`);
}

/** Phaser finds the frames under the texture key, which is taken to be the data file's stem. */
export function animsMember({ animations, regions, unknown }: Atlas, target: Target): Member {
  const names = new Map(regions.map(({ id, name }) => [id, name]));
  const key = stemOf(target.paths[0]);
  const anims = animations.map(({ name, frames, direction, once }) => {
    const ordered = direction === 'reverse' ? frames.toReversed() : frames;
    return inline([
      ['key', json(name)],
      ['frameRate', json(1000 / DEFAULT_FRAME_DURATION)],
      ['repeat', once ? '0' : '-1'],
      ['yoyo', direction === 'pingpong' ? 'true' : undefined],
      ['reversed', direction === 'reverse' ? 'true' : undefined],
      ['frames', json(ordered.map(({ region, duration }) => ({ key, frame: names.get(region), duration })))],
    ]);
  });
  const taken = unknown?.root?.some(([name, text]) => name === 'anims' && text !== undefined);
  return [taken ? SPARE_KEY : 'anims', anims.length > 0 ? list(anims) : undefined];
}

export function animationsMember({ animations, regions }: Atlas, target: Target, page: number): Member {
  const byId = new Map(regions.map((region) => [region.id, region]));
  const spread: string[] = [];
  const lists = animations.flatMap((animation): Member[] => {
    const shown = playedFrames(animation).flatMap(({ region }) => byId.get(region) ?? []);
    const pages = new Set(shown.map((region) => region.page));
    if (pages.size > 1) spread.push(animation.name);
    return pages.size === 1 && pages.has(page) ? [[animation.name, json(shown.map(({ name }) => name))]] : [];
  });
  if (spread.length > 0) target.notice(`Pixi will not list animations that span pages: ${listed(spread)}`);
  return ['animations', lists.length > 0 ? block(lists) : undefined];
}
