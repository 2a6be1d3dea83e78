import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

const UNWANTED_FEATURES = [
  // Even headless, each window renders its address bar's pop-ups, which takes more CPU than the rest of the launch.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  // Our list replaces Playwright's, so it repeats those that would use the network or get in its way.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'PaintHolding',
  'msForceBrowserSignIn',
];

/** An installed Chrome, Edge or Chromium. FRAGSHEET_BROWSER names another. */
export function installedBrowser(): string | undefined {
  const { env } = process;
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
  const candidates = [
    ...within(env.PATH?.split(delimiter) ?? [], PROGRAMS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ];
  return env.FRAGSHEET_BROWSER || candidates.find((path) => existsSync(path));
}

/** Playwright's launch options. With no installed browser, it falls back on its own download. */
export function browserOptions(): { executablePath: string | undefined; args: string[] } {
  return {
    executablePath: installedBrowser(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      `--disable-features=${UNWANTED_FEATURES.join(',')}`,
      '--disable-domain-blocking-for-3d-apis',
      '--disable-gpu-process-crash-limit',
    ],
  };
}
