import type { Handlers } from '../../protocol/method';
import type { packMethods } from '../../protocol/pack';
import type { Connection } from '../connection';
import type { WindowPack } from '../pack/window-pack';

export function packHandlers({ access, emit, closed }: Connection): Handlers<typeof packMethods> {
  const packs = new Map<string, Promise<WindowPack>>();

  async function create(id: string): Promise<WindowPack> {
    const { WindowPack } = await import('../pack/window-pack');
    return new WindowPack(access, (state) => emit('packChanged', id, state), closed);
  }

  return {
    async pack({ id, job, replace }) {
      const pack = packs.get(id) ?? create(id);
      packs.set(id, pack);
      (await pack).start(job, replace);
    },
    cancelPack: async (id) => (await packs.get(id))?.cancel(),
    async stopPack(id) {
      const pack = packs.get(id);
      packs.delete(id);
      (await pack)?.stop();
    },
  };
}
