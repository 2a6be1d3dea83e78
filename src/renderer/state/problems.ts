import { create } from 'zustand';
import type { Severity } from '../../core/diagnostics';

/** A Diagnostic is one. Those with a line are also marked in the editor. */
export interface Problem {
  file: string;
  severity: Severity;
  message: string;
  line?: number;
  column?: number;
  /** Shows the cause; by default the file opens at the line. */
  reveal?(): void;
}

const SEVERITIES: Severity[] = ['error', 'warning', 'info'];
const bySource = new Map<string, readonly Problem[]>();

/** Errors first. */
export const useProblems = create<readonly Problem[]>(() => []);

/** Replaces everything that `source` reported before. */
export function setProblems(source: string, problems: readonly Problem[]): void {
  if (problems.length === 0 && !bySource.get(source)?.length) return;
  bySource.set(source, problems);
  const all = [...bySource.values()].flat();
  useProblems.setState(
    all.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    true,
  );
}
