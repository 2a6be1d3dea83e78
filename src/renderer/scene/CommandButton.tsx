import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { allCommands, keysOf, runCommand } from '../commands/command';
import { keysLabel } from '../commands/keys';
import { IconButton } from '../ui/controls';

export function CommandButton({ id, icon, pressed }: { id: string; icon: LucideIcon; pressed?: boolean }): ReactNode {
  const command = allCommands().find((candidate) => candidate.id === id);
  if (!command) return null;
  const label = command.title.replace('…', '');
  const [keys] = keysOf(command);
  const title = keys ? `${label} (${keysLabel(keys)})` : label;
  return <IconButton icon={icon} label={label} title={title} pressed={pressed} onClick={() => runCommand(id)} />;
}
