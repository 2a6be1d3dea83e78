import { dirname, relative, resolve } from 'pathe';
import { z } from 'zod';
import { InputError } from '../errors';
import { lineOfPath, parseJson } from '../json';
import { filePath } from './file-path';
import { PROJECT_VERSION, projectSchema, type Project } from './schema';

type ChangePath = (path: string) => string;

/** Copies a valid value, changing each path. With `terse`, fields that hold their default are left out. */
function rewrite(schema: z.core.$ZodType, value: unknown, change: ChangePath, terse: boolean): unknown {
  const visit = (inner: z.core.$ZodType, item: unknown): unknown => rewrite(inner, item, change, terse);
  if (value === undefined) return undefined;
  if (schema === filePath) return change(value as string);
  if (schema instanceof z.ZodOptional) return visit(schema.unwrap(), value);
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    const isDefault = terse && JSON.stringify(value) === JSON.stringify(schema.parse(undefined));
    return isDefault ? undefined : visit(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray) return (value as unknown[]).map((item) => visit(schema.element, item));
  if (schema instanceof z.ZodUnion) {
    return visit(schema.options.find((option) => z.safeParse(option, value).success) ?? z.unknown(), value);
  }
  const fields = value as Record<string, unknown>;
  if (schema instanceof z.ZodRecord) {
    return Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, visit(schema.valueType, item)]));
  }
  if (!(schema instanceof z.ZodObject)) return value;
  const entries = Object.keys(schema.shape).map((key) => [key, visit(schema.shape[key], fields[key])]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** A copy in which every path has been through `change`. */
export function mapPaths(project: Project, change: ChangePath): Project {
  return rewrite(projectSchema, project, change, false) as Project;
}

export function pathsIn(project: Project): Set<string> {
  const paths = new Set<string>();
  mapPaths(project, (path) => (paths.add(path), path));
  return paths;
}

export function parseProject(path: string, text: string): Project {
  const json = parseJson(path, text);
  const version = z.object({ version: z.number() }).safeParse(json).data?.version;
  if (version !== undefined && version > PROJECT_VERSION) {
    throw new InputError(
      path,
      `was saved by a newer Fragsheet (version ${version}); this one reads ${PROJECT_VERSION}`,
    );
  }
  const parsed = projectSchema.safeParse(json);
  if (parsed.success) return mapPaths(parsed.data, (file) => resolve(dirname(path), file));
  const [issue] = parsed.error.issues;
  const where = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const field = z.core.toDotPath(issue.path) || 'the project';
  throw new InputError(path, `${field}: ${issue.message}`, lineOfPath(text, where as (string | number)[]));
}

export function serializeProject(path: string, project: Project): string {
  const stored = rewrite(projectSchema, project, (file) => relative(dirname(path), file) || '.', true);
  // A vector or a colour on one line keeps diffs short. Strings cannot hold a raw line break, so none can match.
  const numbers = /\[\n\s*([-+\d.e,\s]+?)\n\s*\]/g;
  return `${JSON.stringify(stored, null, 2).replace(numbers, (_all, items: string) => `[${items.replace(/\s+/g, ' ')}]`)}\n`;
}
