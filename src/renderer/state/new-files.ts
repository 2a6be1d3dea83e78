import { callHost } from '../host/client';
import { unusedPath } from './workspace-files';
import { useWorkspace } from './workspace';

/** The opened folder; with none, opens the editable copy of the samples. */
export async function workingFolder(): Promise<string> {
  const root = useWorkspace.getState().root ?? (await callHost('open', await callHost('copySamples'))).path;
  useWorkspace.setState({ root });
  return root;
}

/** A free path in the opened folder, for a document that has not been saved yet. */
export async function pathForNew(name: string, extension: string): Promise<string> {
  return unusedPath(`${await workingFolder()}/${name}`, extension);
}
