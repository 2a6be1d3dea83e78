export interface Template {
  /** Of its files in shaders/. */
  name: string;
  title: string;
  summary: string;
  text: string;
  thumbnail: string;
  forSprites: boolean;
}

const texts = import.meta.glob<string>('../../../shaders/*.frag', { query: '?raw', import: 'default', eager: true });
const thumbnails = import.meta.glob<string>('../../../shaders/thumbnails/*.webp', { import: 'default', eager: true });

/** Every shader in shaders/. Each begins with the line `// Title: summary`; only a sprite has a tint. */
export const templates = Object.entries(texts).map(([path, text]): Template => {
  const name = path.slice(path.lastIndexOf('/') + 1, -'.frag'.length);
  const [, title, summary] = /^\/\/ (.+?): (.+)/.exec(text) ?? [];
  const thumbnail = thumbnails[`../../../shaders/thumbnails/${name}.webp`];
  return { name, title, summary, text, thumbnail, forSprites: /\bv_color\b/.test(text) };
});
