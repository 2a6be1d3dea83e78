import { findNodeAtLocation, parse, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { InputError } from './errors';

const AS_PEOPLE_TYPE = { allowTrailingComma: true };

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export function jsonSyntaxError(path: string, text: string, { error, offset }: ParseError): InputError {
  const cause = printParseErrorCode(error).replace(/(?<=.)(?=[A-Z][a-z])/g, ' ');
  return new InputError(path, `is not valid JSON: ${cause.toLowerCase()}`, lineAt(text, offset));
}

/** Takes comments and trailing commas, and names the line of anything else. */
export function parseJson(path: string, text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, AS_PEOPLE_TYPE);
  } catch {
    throw new InputError(path, 'is nested too deeply');
  }
  if (errors.length > 0) throw jsonSyntaxError(path, text, errors[0]);
  return value;
}

/** The line of the value at `path`, or of the nearest one around it. */
export function lineOfPath(text: string, path: readonly (string | number)[]): number {
  const tree = parseTree(text, [], AS_PEOPLE_TYPE);
  for (let length = path.length; tree && length > 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length));
    if (node) return lineAt(text, node.offset);
  }
  return 1;
}
