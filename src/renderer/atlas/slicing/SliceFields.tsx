import { Pipette, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RgbaImage } from '../../../core/image/image';
import { limits } from '../../../core/limits';
import { borderColour, keyToleranceFor } from '../../../core/slice/key';
import type { SliceSettings } from '../../../core/slice/settings';
import { Button, Checkbox, IconButton, Select } from '../../ui/controls';
import { ColourField, NumberField } from '../../ui/fields';
import type { AtlasDocument } from '../document';

interface FieldsProps {
  settings: SliceSettings;
  change(change: Partial<SliceSettings>): void;
}

interface CountProps {
  label: string;
  hint?: string;
  value: number;
  min?: number;
  max?: number;
  onChange(value: number): void;
}

function Count({ hint, min = 0, max = limits.imageSide, ...rest }: CountProps): ReactNode {
  return (
    <label className="row atlas-count" title={hint}>
      <span className="muted">{rest.label}</span>
      <NumberField whole min={min} max={max} {...rest} />
    </label>
  );
}

export function IslandFields({ settings, change }: FieldsProps): ReactNode {
  return (
    <>
      <Count
        label="Merge distance"
        hint="Pieces with at most this many pixels between them are one sprite"
        value={settings.merge}
        onChange={(merge) => change({ merge })}
      />
      <Count
        label="Smallest sprite"
        hint="Pieces smaller than this both ways are left out"
        min={1}
        value={settings.smallest}
        onChange={(smallest) => change({ smallest })}
      />
    </>
  );
}

export function GridFields({ settings, change, guess }: FieldsProps & { guess(): void }): ReactNode {
  const { method, cell, count } = settings;
  return (
    <>
      {method === 'cell-size' ? (
        <>
          <Count label="Width" min={1} value={cell.width} onChange={(width) => change({ cell: { ...cell, width } })} />
          <Count
            label="Height"
            min={1}
            value={cell.height}
            onChange={(height) => change({ cell: { ...cell, height } })}
          />
        </>
      ) : (
        <>
          <Count
            label="Columns"
            min={1}
            value={count.columns}
            onChange={(columns) => change({ count: { ...count, columns } })}
          />
          <Count label="Rows" min={1} value={count.rows} onChange={(rows) => change({ count: { ...count, rows } })} />
        </>
      )}
      <Count label="Margin" value={settings.margin} onChange={(margin) => change({ margin })} />
      <Count label="Spacing" value={settings.spacing} onChange={(spacing) => change({ spacing })} />
      <IconButton icon={Sparkles} label="Guess the grid" onClick={guess} />
      <Checkbox label="Skip empty" value={settings.skipEmpty} onChange={(skipEmpty) => change({ skipEmpty })} />
    </>
  );
}

export function BackgroundFields({
  document,
  image,
  settings,
  change,
}: FieldsProps & { document: AtlasDocument; image: RgbaImage }): ReactNode {
  const isPicking = useStore(document.editor, ({ tool }) => tool === 'key');
  const { key, tolerance } = settings.background;
  const detect = (): void => {
    const usual = keyToleranceFor(document.page.image);
    change({ background: { key: borderColour(image, usual)?.key ?? [255, 0, 255], tolerance: usual } });
  };
  const setKey = (channels: readonly number[]): void => {
    const [red, green, blue] = channels.map((channel) => Math.round(channel * 255));
    change({ background: { key: [red, green, blue], tolerance } });
  };
  return (
    <>
      <label className="row">
        <span className="muted">Background</span>
        <Select
          label="Background"
          value={key ? 'Colour' : 'Transparent'}
          options={['Transparent', 'Colour']}
          onChange={(kind) => (kind === 'Colour' ? detect() : change({ background: { tolerance: 0 } }))}
        />
      </label>
      <span className="row tight">
        {key && <ColourField label="Background colour" value={key.map((channel) => channel / 255)} onChange={setKey} />}
        <IconButton
          icon={Pipette}
          label="Pick the background colour"
          pressed={isPicking}
          onClick={() => document.set({ tool: isPicking ? 'select' : 'key' })}
        />
        {key && (
          <Button look="plain" onClick={detect}>
            Detect
          </Button>
        )}
      </span>
      <Count
        label="Tolerance"
        hint="How far from the colour, or from no alpha, is still background"
        max={254}
        value={tolerance}
        onChange={(value) => change({ background: { key, tolerance: value } })}
      />
    </>
  );
}
