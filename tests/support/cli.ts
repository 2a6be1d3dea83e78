import { execFile } from 'node:child_process';
import { repository, tempFolder } from './files';

export const bin = `${repository}/bin/fragsheet.js`;

/** Runs the built command line. */
export function fragsheet(args: string[], cwd = repository, env: Record<string, string> = {}) {
  const options = { cwd, env: { ...process.env, FRAGSHEET_HOME: tempFolder(), ...env }, maxBuffer: 2 ** 28 };
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) => {
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr });
    });
  });
}
