import { features } from '../app/feature';
import { attempt } from '../state/notices';

export const MENUS = ['File', 'Edit', 'View', 'Shader', 'Atlas', 'Scene', 'Help'] as const;

/** Menus, shortcuts, the palette and the shortcuts sheet all come from these. */
export interface Command {
  id: string;
  title: string;
  menu?: (typeof MENUS)[number];
  /** Items of a menu are sorted by this, with a line between groups. */
  group?: number;
  /**
   * Such as `Mod+Shift+S`, `Alt+ArrowLeft`, `Space` or `V`; Mod is Cmd on a Mac and Ctrl elsewhere.
   * Where the user is typing, only chords with Mod or Alt and the F keys count.
   */
  keys?: string | string[];
  /** The keys are only listed: a view or Monaco acts on them. */
  keysHandledElsewhere?: boolean;
  /** Whether it applies now. Commands that never apply together may share keys. */
  when?(): boolean;
  run(): unknown;
}

export function inMenu<Item>(
  menu: Command['menu'],
  group: number,
  commands: Item[],
): (Item & Pick<Command, 'menu' | 'group'>)[] {
  return commands.map((command) => ({ menu, group, ...command }));
}

export function allCommands(): Command[] {
  return features.flatMap((feature) => feature.commands ?? []);
}

export const isEnabled = (command: Command): boolean => command.when?.() ?? true;

export const keysOf = (command: Command): string[] => [command.keys ?? []].flat();

export function commandsIn(menu: Command['menu']): Command[] {
  const commands = allCommands().filter((command) => command.menu === menu);
  return commands.toSorted((a, b) => (a.group ?? 0) - (b.group ?? 0));
}

export function runCommand(id: string): void {
  const command = allCommands().find((candidate) => candidate.id === id);
  if (command && isEnabled(command)) attempt(() => command.run());
}
