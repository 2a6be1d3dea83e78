import type { Animation, AnimationFrame, Region } from '../../atlas/model';

interface Cel {
  region: Region;
  duration?: number;
}

/** A tag is a range of the timeline, so each animation's frames must lie together, in order. */
export function layOutTimeline(
  regions: Region[],
  animations: Animation[],
): { cels: Cel[]; starts: Map<Animation, number> } {
  const byId = new Map(regions.map((region) => [region.id, region]));
  const inOrder = new Map(regions.map(({ id }, index) => [id, index]));
  const cels: Cel[] = [];
  const firstCels = new Map<number, number>();
  const starts = new Map<Animation, number>();
  const add = ({ region, duration }: AnimationFrame): void => {
    if (!firstCels.has(region)) firstCels.set(region, cels.length);
    cels.push({ region: byId.get(region) as Region, duration });
  };
  const place = (animation: Animation): void => {
    const { frames } = animation;
    const earlier = firstCels.get(frames[0].region) ?? cels.length;
    const agrees = frames.every(({ region, duration }, index) => {
      const cel = cels[earlier + index] as Cel | undefined;
      return !cel || (cel.region.id === region && cel.duration === duration);
    });
    const start = agrees ? earlier : cels.length;
    starts.set(animation, start);
    frames.slice(cels.length - start).forEach(add);
  };
  const animated = new Set(animations.flatMap(({ frames }) => frames.map(({ region }) => region)));
  const steps = [
    ...animations.map((animation) => ({ first: animation.frames[0].region, run: () => place(animation) })),
    ...regions.filter(({ id }) => !animated.has(id)).map(({ id }) => ({ first: id, run: () => add({ region: id }) })),
  ];
  for (const { run } of steps.sort((a, b) => (inOrder.get(a.first) ?? 0) - (inOrder.get(b.first) ?? 0))) run();
  return { cels, starts };
}
