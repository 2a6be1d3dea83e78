import { useState, type ReactNode } from 'react';
import { renamed, type RenamePattern } from '../../core/atlas/names';
import { Button } from '../ui/controls';
import { Dialog, showDialog } from '../ui/dialogs';
import { NumberField, TextField } from '../ui/fields';
import { Field } from '../ui/layout';
import { changeSelected } from './actions';
import type { AtlasDocument } from './document';

const EXAMPLES = 4;

interface RenameProps {
  names: string[];
  /** Of the regions that are not being renamed. */
  taken: ReadonlySet<string>;
  close(names?: string[]): void;
}

function RenameDialog({ names, taken, close }: RenameProps): ReactNode {
  const isBatch = names.length > 1;
  const [rule, setRule] = useState<RenamePattern>({
    pattern: isBatch ? '*' : names[0],
    start: 1,
    find: '',
    replace: '',
  });
  const setter =
    <Key extends keyof RenamePattern>(key: Key) =>
    (value: RenamePattern[Key]): void =>
      setRule((old) => ({ ...old, [key]: value }));
  const results = isBatch ? names.map((name, index) => renamed(name, index, rule)) : [rule.pattern];
  const clashes = new Set(results).size < results.length || results.some((name) => taken.has(name));
  const isUsable = !results.includes('');
  const buttons = (
    <>
      <Button look="primary" type="submit" disabled={!isUsable}>
        Rename
      </Button>
      <Button onClick={() => close()}>Cancel</Button>
    </>
  );
  return (
    <Dialog
      title={isBatch ? `Rename ${names.length} regions` : 'Rename region'}
      buttons={buttons}
      onCancel={() => close()}
      onSubmit={() => isUsable && close(results)}
    >
      <div onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}>
        <Field label={isBatch ? 'Pattern' : 'Name'}>
          <TextField live label={isBatch ? 'Pattern' : 'New name'} value={rule.pattern} onChange={setter('pattern')} />
        </Field>
      </div>
      {isBatch && (
        <>
          <p className="faint">
            # is the number, ### the number in three digits, and * the old name: run_## gives run_01.
          </p>
          <Field label="First number">
            <NumberField whole min={0} label="First number" value={rule.start} onChange={setter('start')} />
          </Field>
          <Field label="In the old name">
            <TextField live label="Find" placeholder="find" value={rule.find} onChange={setter('find')} />
            <TextField
              live
              label="Replace with"
              placeholder="replace with"
              value={rule.replace}
              onChange={setter('replace')}
            />
          </Field>
          <div className="atlas-note mono">
            {names.slice(0, EXAMPLES).map((name, index) => (
              <p key={index} className="clip">
                {name} → {results[index]}
              </p>
            ))}
            {names.length > EXAMPLES && <p className="faint">and {names.length - EXAMPLES} more</p>}
          </div>
        </>
      )}
      {clashes && (
        <p className="tone-warning" role="status">
          Some regions would share a name.
        </p>
      )}
    </Dialog>
  );
}

/** Numbers go by the order in which the regions were selected. */
export async function renameSelected(document: AtlasDocument): Promise<void> {
  const { selection } = document.state;
  const ids = [...selection];
  const oldNames = new Map(document.selected.map(({ id, name }) => [id, name]));
  const taken = new Set(document.value.regions.filter(({ id }) => !selection.has(id)).map(({ name }) => name));
  const names = await showDialog<string[]>((close) => (
    <RenameDialog names={ids.map((id) => oldNames.get(id)!)} taken={taken} close={close} />
  ));
  const newNames = new Map(names?.map((name, index) => [ids[index], name]));
  if (names) changeSelected(document, (region) => ({ ...region, name: newNames.get(region.id) ?? region.name }));
}
