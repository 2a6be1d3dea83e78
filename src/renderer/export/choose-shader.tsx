import { useState, type ReactNode } from 'react';
import { Button, Select } from '../ui/controls';
import { Dialog, showDialog } from '../ui/dialogs';
import { Field } from '../ui/layout';

function ChooseShader({ titles, close }: { titles: readonly string[]; close(index?: number): void }): ReactNode {
  const [chosen, setChosen] = useState('1');
  const buttons = (
    <>
      <Button type="submit" look="primary">
        Open
      </Button>
      <Button onClick={() => close()}>Cancel</Button>
    </>
  );
  const options = titles.map((title, index) => ({ value: String(index), title: title || `Shader ${index + 1}` }));
  return (
    <Dialog
      title="Open another shader"
      buttons={buttons}
      onCancel={() => close()}
      onSubmit={() => close(Number(chosen))}
    >
      <Field label="Shader">
        <Select label="Shader" value={chosen} options={options} onChange={setChosen} />
      </Field>
    </Dialog>
  );
}

/** The index of the one that the user picks from a file's shaders. */
export function chooseShader(titles: readonly string[]): Promise<number | undefined> {
  return showDialog<number>((close) => <ChooseShader titles={titles} close={close} />);
}
