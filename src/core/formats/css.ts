import type { Atlas } from '../atlas/model';
import type { Format, Target } from './format';
import { referenceTo, stemOf, uniqueNames, withoutImageExtension } from './names';

/** `ui.css` and `hero/run_01.png` give `ui-hero-run_01`: usable in HTML and CSS with no escapes. */
function className(sheet: string, name: string): string {
  const text = `${sheet}-${withoutImageExtension(name)}`.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
  return /^-?\d/.test(text) || text.startsWith('--') ? `sprite-${text}` : text;
}

function url(path: string): string {
  return path.replace(/[\0-\x20"'()#%?\\<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

function write({ pages, regions }: Atlas, target: Target): string {
  const classes = uniqueNames(regions.map(({ name }) => className(stemOf(target.path), name)));
  const images = pages.map(({ image }) => url(referenceTo(image, target.path)));
  const rules = regions.map(
    ({ page, x, y, width, height }, index) => `.${classes[index]} {
  display: inline-block;
  width: ${width}px;
  height: ${height}px;
  background-image: url("${images[page]}");
  background-position: ${-x}px ${-y}px;
  background-repeat: no-repeat;
}
`,
  );
  const text = rules.join('\n');
  return /[^\0-\x7f]/.test(text) ? `@charset "UTF-8";\n\n${text}` : text;
}

export const css: Format = {
  label: 'CSS',
  extension: '.css',
  turn: 0,
  trims: false,
  pages: 'together',
  holds: [],
  write,
};
