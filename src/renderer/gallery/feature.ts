import type { Feature } from '../app/feature';

export default {
  commands: [
    {
      id: 'new-from-template',
      title: 'New from template…',
      menu: 'File',
      group: 1,
      keys: 'Alt+T',
      run: async () => (await import('./Gallery')).showGallery(),
    },
  ],
} satisfies Feature;
