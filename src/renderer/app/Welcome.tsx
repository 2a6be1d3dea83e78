import type { ReactNode } from 'react';
import { allCommands, keysOf, runCommand } from '../commands/command';
import { keysLabel } from '../commands/keys';
import { openChosen } from '../documents/opening';
import { attempt } from '../state/notices';
import { RecentList } from './RecentList';

const WAYS_TO_START = [
  'new-shader',
  'new-from-template',
  'open',
  'open-folder',
  'pack-folder',
  'open-samples',
  'palette',
];

export function Welcome(): ReactNode {
  const commands = WAYS_TO_START.flatMap((id) => allCommands().find((command) => command.id === id) ?? []);
  return (
    <div className="welcome">
      <h2>Fragsheet</h2>
      <p className="muted">Open a shader to see it live, or an image to cut it into sprites.</p>
      <h3>Start</h3>
      {commands.map((command) => (
        <button key={command.id} type="button" className="list-row" onClick={() => runCommand(command.id)}>
          <span className="grow tone-info">{command.title}</span>
          {command.keys && <kbd>{keysLabel(keysOf(command)[0])}</kbd>}
        </button>
      ))}
      <h3>Recent</h3>
      <RecentList most={5} choose={(path) => attempt(() => openChosen(path))} />
    </div>
  );
}
