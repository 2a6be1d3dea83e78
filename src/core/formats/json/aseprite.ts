import { DEFAULT_FRAME_DURATION, regionsOn, type Animation, type AnimationFrame, type Atlas } from '../../atlas/model';
import type { Draft } from '../draft';
import type { Format, SourceFile, Target } from '../format';
import { listed, quoted, stemOf, uniqueNames } from '../names';
import type { Value } from '../value';
import { readAnimations } from './animations';
import { readSlices, sliceOf } from './aseprite-slices';
import { layOutTimeline } from './aseprite-timeline';
import { namedFrames, placeMembers, readFrame } from './frames';
import { pageMembers, readExtras, readPage } from './sheet';
import { block, inline, json, list, withUnknown, type Member } from './text';

const APP = 'Fragsheet';

export function isAseprite(root: Value): boolean {
  const [meta, frames] = [root.get('meta'), root.get('frames')];
  const app = meta?.get('app')?.data;
  const byApp = typeof app === 'string' && /aseprite|libresprite/i.test(app);
  return frames !== undefined && (byApp || meta?.get('frameTags') !== undefined);
}

function readTag(tag: Value, frames: AnimationFrame[]): Animation {
  const [from, to] = tag.numbersAt('from', 'to');
  const direction = tag.get('direction')?.text() ?? 'forward';
  const range = frames.slice(from, to + 1);
  return {
    name: tag.need('name').text(),
    frames: direction === 'pingpong_reverse' ? range.toReversed() : range,
    direction: direction.startsWith('pingpong') ? 'pingpong' : direction === 'reverse' ? 'reverse' : 'forward',
    ...(tag.get('repeat')?.text() === '1' && { once: true }),
  };
}

function read(file: SourceFile, draft: Draft): void {
  const root = file.json as Value;
  const meta = root.get('meta');
  readPage(file.path, meta, draft);
  const ids = new Map<string, number>();
  const frames = namedFrames(root.need('frames')).map(([name, frame]): AnimationFrame => {
    const original = frame.get('copyOf');
    const region = (original && ids.get(original.text())) ?? draft.addRegion(frame, readFrame(name, frame));
    ids.set(name, region);
    return { region, duration: frame.get('duration')?.number() };
  });
  const tags = meta?.get('frameTags')?.items() ?? [];
  for (const tag of tags) draft.animations.push(readTag(tag, frames));
  readAnimations([root], draft);
  // With no tags, Aseprite plays the whole timeline.
  if (draft.animations.length === 0 && frames.length > 1 && meta?.get('app')?.data !== APP)
    draft.animations.push({ name: stemOf(file.path), frames, direction: 'forward' });
  const others = readSlices(
    meta?.get('slices')?.items() ?? [],
    frames.map(({ region }) => draft.regions[region]),
  );
  if (others.length > 0)
    draft.notices.push(`${file.path}: only pivots and nine-slices are taken from slices ${listed(others)}`);
  draft.unknown = readExtras(root, 'frames', ['app', 'frameTags', ...(others.length > 0 ? [] : ['slices'])]);
  forgetDurations(frames, draft);
}

/** A duration stays among a region's unknown keys only if no animation has taken it over. */
function forgetDurations(frames: AnimationFrame[], draft: Draft): void {
  const timed = new Set(draft.animations.flatMap((animation) => animation.frames.map(({ region }) => region)));
  for (const { region: id, duration } of frames) {
    const region = draft.regions[id];
    if (!timed.has(id) && duration !== DEFAULT_FRAME_DURATION) continue;
    const unknown = region.unknown?.filter(([key]) => key !== 'duration');
    if (unknown?.some(([, text]) => text !== undefined)) region.unknown = unknown;
    else delete region.unknown;
  }
}

function write(atlas: Atlas, target: Target, page: number): string {
  const regions = regionsOn(atlas, page);
  const here = new Set(regions.map(({ id }) => id));
  const animations = atlas.animations.filter(({ name, frames }) => {
    const count = frames.filter(({ region }) => here.has(region)).length;
    if (frames.length === 0 || (count > 0 && count < frames.length))
      target.notice(`Aseprite cannot hold an animation that is empty or spans pages (${quoted(name)})`);
    return count > 0 && count === frames.length;
  });
  const { cels, starts } = layOutTimeline(regions, animations);
  const names = uniqueNames(cels.map(({ region }) => region.name));
  const frames = cels.map(({ region, duration }, index) => {
    const ownDuration = duration === undefined && region.unknown?.some(([key]) => key === 'duration');
    const members: Member[] = [
      ['filename', json(names[index])],
      ...placeMembers(region),
      ['duration', ownDuration ? undefined : json(duration ?? DEFAULT_FRAME_DURATION)],
      ['copyOf', names[index] === region.name ? undefined : json(region.name)],
    ];
    return inline(withUnknown(members, region.unknown));
  });
  const tags = animations.map((animation) => {
    const { name, direction, once } = animation;
    const from = starts.get(animation) ?? 0;
    return json({
      name,
      from,
      to: from + animation.frames.length - 1,
      direction,
      repeat: once ? '1' : undefined,
    }) as string;
  });
  const slices = cels.flatMap(({ region }, index) => (names[index] === region.name ? sliceOf(region, index) : []));
  const keepsSlices = atlas.unknown?.meta?.some(([key, text]) => key === 'slices' && text !== undefined);
  const meta: Member[] = [
    ['app', json(APP)],
    ...pageMembers(atlas, atlas.pages[page], target),
    ['frameTags', list(tags)],
    ['slices', keepsSlices && slices.length === 0 ? undefined : list(slices)],
  ];
  const members: Member[] = [
    ['frames', list(frames)],
    ['meta', block(withUnknown(meta, atlas.unknown?.meta))],
  ];
  return `${block(withUnknown(members, atlas.unknown?.root))}\n`;
}

export const aseprite: Format = {
  label: 'Aseprite',
  extension: '.json',
  turn: 0,
  trims: true,
  pages: 'single',
  holds: ['pivots', 'borders', 'animations', 'durations', 'direction', 'once', 'scale', 'unknown'],
  reader: { recognises: ({ json: root }) => root !== undefined && isAseprite(root), read },
  write,
};
