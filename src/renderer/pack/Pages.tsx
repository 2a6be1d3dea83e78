import { ExternalLink, LayoutGrid } from 'lucide-react';
import { basename } from 'pathe';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  describeBytes,
  describeOccupancy,
  fileBytes,
  gpuBytes,
  type AtlasSummary,
  type PackSummary,
  type PageSummary,
} from '../../core/pack/summary';
import { levelFor, loadPicture, releasePicture } from '../atlas/page-pictures';
import { openPath } from '../documents/opening';
import { attempt } from '../state/notices';
import { IconButton, Select } from '../ui/controls';
import { Empty } from '../ui/layout';

/** A page up to this size is shown enlarged, and so with crisp pixels. */
const CRISP_SIDE = 320;
/** A larger page is drawn reduced, with about this many pixels a side or more. */
const SHOWN_SIDE = 1000;

function PagePicture({ page }: { page: PageSummary }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let isCurrent = true;
    const draw = async (): Promise<void> => {
      const picture = await loadPicture(page);
      if (isCurrent && canvas.current) {
        const level = levelFor(picture, SHOWN_SIDE / Math.max(page.width, page.height));
        Object.assign(canvas.current, { width: level.width, height: level.height });
        canvas.current.getContext('2d')?.drawImage(level, 0, 0);
      }
      releasePicture(picture);
    };
    // The next pack may already have removed this page; it then brings its own.
    draw().catch(() => undefined);
    return () => void (isCurrent = false);
  }, [page]);
  const style = {
    width: `min(100cqw, ${(100 * page.width) / page.height}cqh)`,
    aspectRatio: `${page.width} / ${page.height}`,
    imageRendering: Math.max(page.width, page.height) <= CRISP_SIDE ? ('pixelated' as const) : undefined,
  };
  return (
    <div className="pack-page">
      <canvas
        ref={canvas}
        className="checker"
        role="img"
        aria-label={`The page ${basename(page.image)}`}
        style={style}
      />
    </div>
  );
}

function Figures({ atlas }: { atlas: AtlasSummary }): ReactNode {
  const { sprites, stored, animations, pages, occupancy } = atlas;
  const figures = [
    ['Sprites', sprites.toLocaleString('en'), `${stored} stored, in ${animations} animations`],
    ['Pages', String(pages.length), 'Each costs a texture bind'],
    ['Occupancy', describeOccupancy(occupancy), 'The sprites with their gaps, over the area of the pages'],
    ['GPU memory', describeBytes(gpuBytes(pages)), 'As RGBA8, without mipmaps'],
    ['File size', describeBytes(fileBytes(pages)), 'Of the pages'],
  ];
  return (
    <dl className="pack-figures">
      {figures.map(([title, value, hint]) => (
        <div key={title} title={hint}>
          <dt className="faint">{title}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Pages({ summary }: { summary: PackSummary | undefined }): ReactNode {
  const [chosen, choose] = useState('');
  if (!summary) return <Empty icon={LayoutGrid}>The pages appear here once the sprites are packed.</Empty>;
  const all = summary.atlases.flatMap((atlas) => atlas.pages.map((page) => ({ atlas, page })));
  const { atlas, page } = all.find((each) => each.page.image === chosen) ?? all[0];
  const options = all.map(({ page: { image, width, height } }) => ({
    value: image,
    title: `${basename(image)} · ${width}×${height}`,
  }));
  return (
    <>
      <div className="toolbar pack-pages">
        <Select label="Page" value={page.image} options={options} onChange={choose} />
        <IconButton
          icon={ExternalLink}
          label="Open in the atlas editor"
          onClick={() => attempt(() => openPath(atlas.output))}
        />
      </div>
      <PagePicture page={page} />
      <Figures atlas={atlas} />
    </>
  );
}
