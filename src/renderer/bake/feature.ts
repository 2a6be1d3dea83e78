import type { Feature } from '../app/feature';
import { useBuild } from '../preview/state';

export default {
  commands: [
    {
      id: 'bake',
      title: 'Bake to a sprite sheet…',
      menu: 'Shader',
      group: 8,
      when: () => useBuild.getState() !== undefined,
      run: async () => (await import('./bake')).bake(),
    },
  ],
} satisfies Feature;
