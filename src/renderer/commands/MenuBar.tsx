import * as Menubar from '@radix-ui/react-menubar';
import { Fragment, type ReactNode } from 'react';
import { commandsIn, isEnabled, keysOf, MENUS, runCommand, type Command } from './command';
import { keysLabel } from './keys';

let chosen: string | undefined;

/** A command runs once the menu has let go of the focus, or it would take it back from the command's dialog. */
function runChosen(event: Event): void {
  if (chosen === undefined) return;
  event.preventDefault();
  runCommand(chosen);
  chosen = undefined;
}

function Items({ menu }: { menu: Command['menu'] }): ReactNode {
  return commandsIn(menu).map((command, index, all) => (
    <Fragment key={command.id}>
      {index > 0 && all[index - 1].group !== command.group && <Menubar.Separator className="menu-line" />}
      <Menubar.Item className="menu-item" disabled={!isEnabled(command)} onSelect={() => (chosen = command.id)}>
        <span className="grow">{command.title}</span>
        {command.keys && <span className="faint">{keysLabel(keysOf(command)[0])}</span>}
      </Menubar.Item>
    </Fragment>
  ));
}

/** The browser's stand-in for the native menus. */
export function MenuBar(): ReactNode {
  return (
    <Menubar.Root className="row tight" aria-label="Menus">
      {MENUS.filter((menu) => commandsIn(menu).length > 0).map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger className="button plain">{menu}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" sideOffset={2} loop onCloseAutoFocus={runChosen}>
              <Items menu={menu} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
