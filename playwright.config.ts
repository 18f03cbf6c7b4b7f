import { defineConfig } from '@playwright/test'
import { lightChromiumOptions } from './packages/console/scripts/chromium'

export default defineConfig({
  testDir: 'packages/console/e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    actionTimeout: 15_000,
    launchOptions: lightChromiumOptions(),
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
  },
})
