import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEnabled, keysOf, runCommand } from '../../commands/command';
import { keysLabel } from '../../commands/keys';
import { IconButton } from '../../ui/controls';
import { commands } from '../commands';

interface CommandButtonProps {
  id: string;
  icon: LucideIcon;
  pressed?: boolean;
  hint?: string;
}

/** Runs one of the atlas commands, under its title and keys. */
export function CommandButton({ id, hint, ...rest }: CommandButtonProps): ReactNode {
  const command = commands.find((candidate) => candidate.id === `atlas-${id}`)!;
  const keys = keysOf(command)
    .slice(0, 1)
    .map((chord) => ` (${keysLabel(chord)})`);
  const title = `${command.title}${keys.join('')}${hint ? `: ${hint}` : ''}`;
  return (
    <IconButton
      {...rest}
      label={command.title}
      title={title}
      disabled={!isEnabled(command)}
      onClick={() => runCommand(command.id)}
    />
  );
}
