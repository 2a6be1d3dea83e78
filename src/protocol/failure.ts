import { InputError, messageOf, OutsideFolderError } from '../core/errors';

/** An error as data: thrown ones lose their class and fields on the way between processes. */
export type Failure = { reason: string; file?: string; line?: number; outside?: boolean };

export type Outcome<Value = unknown> = { value: Value } | { failure: Failure };

export function toFailure(error: unknown): Failure {
  if (!(error instanceof InputError)) return { reason: messageOf(error) };
  return { reason: error.reason, file: error.file, line: error.line, outside: error instanceof OutsideFolderError };
}

export function fromFailure({ reason, file, line, outside }: Failure): Error {
  if (file === undefined) return new Error(reason);
  return outside ? new OutsideFolderError(file) : new InputError(file, reason, line);
}

export async function toOutcome<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

export function fromOutcome<Value>(outcome: Outcome<Value>): Value {
  if ('failure' in outcome) throw fromFailure(outcome.failure);
  return outcome.value;
}
