import type { ReactNode } from 'react';
import type { Point } from '../../../core/geometry';
import { Select } from '../../ui/controls';
import { NumberField } from '../../ui/fields';
import { Field } from '../../ui/layout';
import { changeSelected } from '../actions';
import { shared, type SelectionProps } from './shared-value';

const CENTRE = { x: 0.5, y: 0.5 };

const PRESETS = new Map<string, Point>(
  ['Top left', 'Top', 'Top right', 'Left', 'Centre', 'Right', 'Bottom left', 'Bottom', 'Bottom right'].map(
    (title, index) => [title, { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 }],
  ),
);

function titleOf(pivot: Point | undefined): string {
  if (!pivot) return 'None';
  return [...PRESETS].find(([, { x, y }]) => x === pivot.x && y === pivot.y)?.[0] ?? 'Custom';
}

export function Pivot({ document, regions }: SelectionProps): ReactNode {
  const title = shared(regions, ({ pivot }) => titleOf(pivot)) ?? 'Mixed';
  return (
    <Field label="Pivot" hint="From 0 to 1 across the untrimmed sprite. Drag it on the canvas too.">
      <Select
        label="Pivot"
        value={title}
        options={[...new Set(['None', ...PRESETS.keys(), title])]}
        onChange={(chosen) => changeSelected(document, (region) => ({ ...region, pivot: PRESETS.get(chosen) }))}
      />
      {(['x', 'y'] as const).map((axis) => (
        <NumberField
          key={axis}
          label={`Pivot ${axis}`}
          prefix={axis.toUpperCase()}
          step={0.05}
          value={shared(regions, ({ pivot }) => pivot?.[axis])}
          onChange={(value) =>
            changeSelected(
              document,
              (region) => ({ ...region, pivot: { ...(region.pivot ?? CENTRE), [axis]: value } }),
              `pivot ${regions[0].id}`,
            )
          }
        />
      ))}
    </Field>
  );
}
