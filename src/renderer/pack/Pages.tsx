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
import { openPath } from '../documents/opening';
import { hostFiles } from '../host/files';
import { attempt } from '../state/notices';
import { IconButton, Select } from '../ui/controls';
import { Empty } from '../ui/layout';

/** A page up to this size is shown enlarged, and so with crisp pixels. */
const CRISP_SIDE = 320;

function PagePicture({ page }: { page: PageSummary }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let isCurrent = true;
    const draw = async (): Promise<void> => {
      const { data, width, height } = await hostFiles.readImage(page.image);
      if (!isCurrent || !canvas.current) return;
      Object.assign(canvas.current, { width, height });
      const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
      canvas.current.getContext('2d')?.putImageData(new ImageData(pixels, width, height), 0, 0);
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
