import { defineConfig } from '@playwright/test';
import { browserOptions } from './src/host/browser';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: browserOptions(),
    viewport: { width: 1440, height: 900 },
    colorScheme: 'dark',
  },
});
