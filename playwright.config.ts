import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './packages/console/scripts/chromium'

export default defineConfig({
  testDir: 'packages/console/e2e',
  fullyParallel: true,
  forbidOnly: true,
  // One more than CI's cores, as a test spends much of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    actionTimeout: 15_000,
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
  },
})
