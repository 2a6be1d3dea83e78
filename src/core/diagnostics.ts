export type Severity = 'error' | 'warning' | 'info';

/** A finding in the user's own file. Lines and columns count from 1. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  severity: Severity;
  message: string;
}
