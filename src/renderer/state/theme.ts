import { create } from 'zustand';
import { recall, remember } from './launch';

export type Theme = 'dark' | 'light';

const systemTheme = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';

export const useTheme = create<Theme>(() => recall<Theme>('theme', systemTheme));

document.documentElement.dataset.theme = useTheme.getState();

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
  void remember('theme', theme);
}

/** A token of ui/tokens.css in the current theme, for drawing on a canvas. */
export function themeColour(token: `--${string}`): string {
  return getComputedStyle(document.documentElement).getPropertyValue(token).trim();
}
