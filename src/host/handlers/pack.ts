import type { Handlers } from '../../protocol/method';
import type { packMethods } from '../../protocol/pack';
import type { Connection } from '../connection';

export function packHandlers(_connection: Connection): Handlers<typeof packMethods> {
  return {};
}
