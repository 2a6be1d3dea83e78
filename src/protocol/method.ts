import type { z } from 'zod';

/** One call from the window to the host. The host validates `input`; `Result` is a type only. */
export interface Method<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  input: Schema;
  result?: Result;
}

export function returning<Result = void>(): <Schema extends z.ZodType>(input: Schema) => Method<Schema, Result> {
  return (input) => ({ input });
}

export type InputOf<M extends Method> = z.input<M['input']>;
export type ResultOf<M extends Method> = M extends Method<z.ZodType, infer Result> ? Result : never;

/** The host's side of a table of methods. */
export type Handlers<Table extends Record<string, Method>> = {
  [Name in keyof Table]: (
    input: z.output<Table[Name]['input']>,
  ) => ResultOf<Table[Name]> | Promise<ResultOf<Table[Name]>>;
};
