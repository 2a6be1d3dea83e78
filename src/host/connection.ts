import type { Emit } from '../protocol/api';
import type { Access } from './access';

/** What handlers know of the window that they serve. */
export interface Connection {
  access: Access;
  emit: Emit;
  /** Aborted when the window goes away. */
  closed: AbortSignal;
}
