import { useState, type ReactNode } from 'react';
import { fittedBorders } from '../../../core/atlas/edits';
import type { Borders, Region } from '../../../core/atlas/model';
import { untrimmedSize } from '../../../core/scene/geometry';
import { Checkbox, Slider } from '../../ui/controls';
import { NumberField } from '../../ui/fields';
import { Field } from '../../ui/layout';
import { changeSelected } from '../actions';
import type { AtlasDocument } from '../document';
import { shared, type SelectionProps } from './shared-value';
import { drawSprite, fit, SpriteCanvas } from './sprite-canvas';

const EDGES = ['left', 'top', 'right', 'bottom'] as const;
const NO_BORDERS: Borders = { left: 0, top: 0, right: 0, bottom: 0 };
const MOST_STRETCH = 4;

/** The three parts of one axis: where each starts in the sprite and in the stretched picture, and its scale. */
function spans(
  length: number,
  near: number,
  far: number,
  stretch: number,
): { from: number; to: number; size: number; scale: number }[] {
  const middle = Math.max(0, Math.round(length * stretch) - near - far);
  return [
    { from: 0, to: 0, size: near, scale: 1 },
    { from: near, to: near, size: middle, scale: middle / (length - near - far || 1) },
    { from: length - far, to: near + middle, size: far, scale: 1 },
  ];
}

function StretchPreview({
  document,
  region,
  borders,
}: {
  document: AtlasDocument;
  region: Region;
  borders: Borders;
}): ReactNode {
  const [across, setAcross] = useState(2.5);
  const [down, setDown] = useState(1.5);
  const { width, height } = untrimmedSize(region);
  const draw = (context: CanvasRenderingContext2D): void => {
    fit(context, { width: width * Math.max(across, 1), height: height * Math.max(down, 1) });
    for (const row of spans(height, borders.top, borders.bottom, down)) {
      for (const column of spans(width, borders.left, borders.right, across)) {
        context.save();
        context.beginPath();
        context.rect(column.to, row.to, column.size, row.size);
        context.clip();
        context.transform(
          column.scale,
          0,
          0,
          row.scale,
          column.to - column.from * column.scale,
          row.to - row.from * row.scale,
        );
        drawSprite(context, document, region);
        context.restore();
      }
    }
  };
  return (
    <>
      <Field label="Stretch">
        <Slider label="Stretch across" min={1} max={MOST_STRETCH} value={across} onChange={setAcross} />
        <Slider label="Stretch down" min={1} max={MOST_STRETCH} value={down} onChange={setDown} />
      </Field>
      <SpriteCanvas
        document={document}
        width={270}
        height={130}
        label="The sprite, stretched by its nine-slice borders"
        draw={draw}
      />
    </>
  );
}

function quarterBorders(region: Region): Borders {
  const [across, down] = Object.values(untrimmedSize(region)).map((side) => Math.floor(side / 4));
  return { left: across, top: down, right: across, bottom: down };
}

export function NineSlice({ document, regions }: SelectionProps): ReactNode {
  const [first] = regions;
  const isOn = regions.some(({ borders }) => borders);
  const setBorders = (bordersOf: (region: Region) => Borders | undefined, mergeKey?: string): void =>
    changeSelected(document, (region) => ({ ...region, borders: bordersOf(region) }), mergeKey);
  return (
    <>
      <Field label="Nine-slice">
        <Checkbox
          label="Keep the borders from stretching"
          value={isOn}
          onChange={(on) => setBorders((region) => (on ? quarterBorders(region) : undefined))}
        />
      </Field>
      {isOn && (
        <Field label="Borders">
          {EDGES.map((edge) => (
            <NumberField
              key={edge}
              whole
              min={0}
              label={`Border ${edge}`}
              prefix={edge[0].toUpperCase()}
              value={shared(regions, ({ borders }) => borders?.[edge])}
              onChange={(value) =>
                setBorders(
                  (region) => fittedBorders({ ...NO_BORDERS, ...region.borders, [edge]: value }, region),
                  `${edge} ${first.id}`,
                )
              }
            />
          ))}
        </Field>
      )}
      {first.borders && <StretchPreview document={document} region={first} borders={first.borders} />}
    </>
  );
}
