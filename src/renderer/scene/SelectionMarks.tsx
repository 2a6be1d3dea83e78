import type { ReactNode } from 'react';
import { pixelToScreen, type PixelPoint, type View } from '../../core/coordinates';
import type { Rect } from '../../core/geometry';
import { boxAround, outlineOf, type Box, type Handle, type Placed } from '../../core/scene/transform';
import type { ProjectDocument } from '../documents/project-document';
import { placed } from './picking';
import { useSelectedSprites, useSprites } from './selection';
import { useSheets } from './sheets';

const HANDLES: Handle[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);
const CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];
const HANDLE_SIZE = 8;
const ROTATE_ARM = 22;
/** On a shorter side, a middle handle would leave nothing to drag the sprite by. */
const SIDE_FOR_HANDLE = 40;

function cursorFor({ x, y }: Handle, rotation: number): string | undefined {
  const eighths = Math.round(((Math.atan2(y, x) * 180) / Math.PI + rotation) / 45);
  return CURSORS.at(eighths % 4);
}

function Handles({ box, view }: { box: Box; view: View }): ReactNode {
  const centre = pixelToScreen(box.centre, view);
  const pivot = pixelToScreen(box.pivot, view);
  const [width, height] = [box.width * view.zoom, box.height * view.zoom];
  const fits = ({ x, y }: Handle): boolean =>
    (x !== 0 || width >= SIDE_FOR_HANDLE) && (y !== 0 || height >= SIDE_FOR_HANDLE);
  return (
    <>
      <g transform={`translate(${centre.x} ${centre.y}) rotate(${box.rotation})`}>
        <rect x={-width / 2} y={-height / 2} width={width} height={height} />
        <path d={`M0 ${-height / 2}v${-ROTATE_ARM}`} />
        <circle data-handle="rotate" cy={-height / 2 - ROTATE_ARM} r={5} cursor="grab" />
        {HANDLES.filter(fits).map((handle) => (
          <rect
            key={`${handle.x},${handle.y}`}
            data-handle={`${handle.x},${handle.y}`}
            x={(handle.x * width - HANDLE_SIZE) / 2}
            y={(handle.y * height - HANDLE_SIZE) / 2}
            width={HANDLE_SIZE}
            height={HANDLE_SIZE}
            rx={1.5}
            cursor={cursorFor(handle, box.rotation)}
          />
        ))}
      </g>
      <circle className="pivot" cx={pivot.x} cy={pivot.y} r={2.5} />
    </>
  );
}

interface MarksProps {
  document: ProjectDocument;
  view: View;
  hovered?: number;
  marquee?: Rect;
}

export function SelectionMarks({ document, view, hovered, marquee }: MarksProps): ReactNode {
  useSheets();
  const selected = useSelectedSprites(document).map(placed);
  const underPointer = useSprites(document)[hovered ?? -1];
  const onScreen = (point: PixelPoint): string => Object.values(pixelToScreen(point, view)).join();
  const path = (items: Placed[]): string =>
    items.map((item) => `M${outlineOf(item).map(onScreen).join(' ')}Z`).join('');
  return (
    <svg className="selection-marks" aria-hidden>
      {underPointer && <path className="hovered" d={path([placed(underPointer)])} />}
      {selected.length > 1 && <path className="member" d={path(selected)} />}
      {selected.length > 0 && !marquee && <Handles box={boxAround(selected)} view={view} />}
      {marquee && (
        <rect
          className="marquee"
          {...pixelToScreen(marquee, view)}
          width={marquee.width * view.zoom}
          height={marquee.height * view.zoom}
        />
      )}
    </svg>
  );
}
