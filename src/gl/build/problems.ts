import type { Diagnostic } from '../../core/diagnostics';
import { InputError, OutsideFolderError } from '../../core/errors';

/** What one build has to tell the user, each thing once. */
export class Problems {
  readonly outside = new Set<string>();
  readonly notices = new Set<string>();
  /** The first file that could not be used. */
  refusal?: InputError;
  readonly #diagnostics = new Map<string, Diagnostic>();

  get diagnostics(): Diagnostic[] {
    return [...this.#diagnostics.values()];
  }

  add(diagnostic: Diagnostic): void {
    const { file, line, column, message } = diagnostic;
    this.#diagnostics.set(`${file}:${line}:${column}: ${message}`, diagnostic);
  }

  /** Bad input becomes a diagnostic, and the rest of the build goes on. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal ??= error;
      if (error instanceof OutsideFolderError) this.outside.add(error.file);
      this.add({ file: error.file, line: error.line ?? 1, column: 1, severity: 'error', message: error.reason });
      return undefined;
    }
  }
}
