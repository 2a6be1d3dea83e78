/** What the preload puts on `window.fragsheetShell`. */
export interface ShellBridge {
  post(message: unknown): void;
  listen(listener: (message: unknown) => void): void;
  /** Empty for a dropped file that is not on disk. */
  pathOf(file: unknown): string;
}

export const SHELL_CHANNEL = 'fragsheet';
