import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/find-browser.js';

export default defineConfig({
  testDir: 'browser',
  fullyParallel: true,
  workers: Math.max(2, availableParallelism() >> 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 1440, height: 900 } },
});
