import type { MenuItemConstructorOptions } from 'electron';
import type { Menus } from '../protocol/shell';

const LINE: MenuItemConstructorOptions = { type: 'separator' };

/** Plain keys are left out: macOS would take them from every text field. */
function acceleratorFor(keys: string | undefined): string | undefined {
  if (!keys || !/^(Mod|Alt)\+|F\d+$/.test(keys)) return undefined;
  return keys.replace('Mod', 'CommandOrControl').replace('Arrow', '').replace(/\+$/, 'Plus');
}

/** No undo or select-all roles, which do nothing in Monaco, and no Reload: the window routes those commands by focus. */
function rolesIn(title: string, isMac: boolean): MenuItemConstructorOptions[] {
  if (title === 'Edit') return [LINE, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }];
  if (title === 'View') return [LINE, { role: 'togglefullscreen' }];
  return title === 'File' && !isMac ? [LINE, { role: 'quit' }] : [];
}

export function menuTemplate(menus: Menus, run: (id: string) => void): MenuItemConstructorOptions[] {
  const isMac = process.platform === 'darwin';
  const own = menus.map(({ title, items }) => {
    const entries = items.flatMap(({ id, title: label, keys, group }, index) => [
      ...(index > 0 && items[index - 1].group !== group ? [LINE] : []),
      // The window listens for the keys itself.
      { id, label, accelerator: acceleratorFor(keys), registerAccelerator: false, click: () => run(id) },
    ]);
    return { label: title, submenu: [...entries, ...rolesIn(title, isMac)] };
  });
  return isMac ? [{ role: 'appMenu' }, ...own.slice(0, -1), { role: 'windowMenu' }, ...own.slice(-1)] : own;
}
