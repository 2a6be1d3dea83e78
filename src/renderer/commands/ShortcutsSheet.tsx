import type { ReactNode } from 'react';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialogs';
import { commandsIn, keysOf, MENUS } from './command';
import { keysLabel } from './keys';

export function ShortcutsSheet({ close }: { close(): void }): ReactNode {
  const groups = [...MENUS, undefined].map((menu) => ({ menu, commands: commandsIn(menu).filter(({ keys }) => keys) }));
  return (
    <Dialog
      title="Keyboard shortcuts"
      className="wide"
      onCancel={close}
      buttons={<Button onClick={close}>Close</Button>}
    >
      <div className="shortcuts" role="group" aria-label="Shortcuts" tabIndex={0}>
        {groups
          .filter(({ commands }) => commands.length > 0)
          .map(({ menu = 'Other', commands }) => (
            <section key={menu}>
              <h3>{menu}</h3>
              {commands.map((command) => (
                <div className="row" key={command.id}>
                  <span className="grow">{command.title}</span>
                  {keysOf(command).map((keys) => (
                    <kbd key={keys}>{keysLabel(keys)}</kbd>
                  ))}
                </div>
              ))}
            </section>
          ))}
      </div>
    </Dialog>
  );
}
