import { Access } from '../host/access';

/** Files named on the command line are always allowed, as is each `--allow` folder. */
export function accessTo(named: readonly string[], allowed: readonly string[] = []): Access {
  const access = new Access();
  for (const path of named) access.open(path);
  for (const folder of allowed) access.allow(folder);
  return access;
}
